import { minifySync } from 'vite';
import { keepTheme } from './keep-theme.ts';
import { skipHeader } from './skip-header.ts';

/** Styles cannot read the address. The start of its fragment is enough for them. */
function markLinked(): void {
  if (location.hash.length > 1) document.documentElement.dataset.link = location.hash.slice(1, 20);
}

/** What a page runs before its first paint. It counts against a lesson's budget, and Astro leaves it as it is. */
export function headScriptFor(opensLinks?: boolean): string {
  const calls = [keepTheme, skipHeader, ...(opensLinks ? [markLinked] : [])].map((run) => `(${run})()`);
  return minifySync('head.js', calls.join(';')).code;
}
