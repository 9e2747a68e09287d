import { posix } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { editPages } from './edit-pages.ts';

/** An island that wakes as its page loads. Those of a lesson wait until they are near the window. */
const WAKES_AT_ONCE = /<astro-island [^>]*\bclient="(?:only|load)"[^>]*>/g;
const ITS_SCRIPTS = /\b(?:component|renderer)-url="([^"]+)"/g;

interface Script {
  imports: string[];
  size: number;
}

/** Each built script and those that it imports, by their bare names. They all lie in one folder. */
export type Scripts = Map<string, Script>;

/** A page that names every script its islands are about to need. */
export function withPreloads(page: string, scripts: Scripts): string {
  const scriptAt = (url: string): Script => scripts.get(posix.basename(url)) ?? { imports: [], size: 0 };
  const islands = page.match(WAKES_AT_ONCE)?.join('') ?? '';
  const urls = new Set([...islands.matchAll(ITS_SCRIPTS)].map(([, url]) => url));
  for (const url of urls) {
    for (const name of scriptAt(url).imports) urls.add(`${posix.dirname(url)}/${name}`);
  }
  // A large one that started last would be left to come alone.
  const largestFirst = [...urls].sort((a, b) => scriptAt(b).size - scriptAt(a).size);
  // Style sheets hold up the first paint, so they must come first.
  const links = largestFirst.map((url) => `<link rel="modulepreload" fetchpriority="low" href="${url}">`);
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end) + links.join('') + page.slice(end);
}

/** Without this, a browser learns of each layer of imports only when the one before it has arrived. */
export function preloadIslands(): AstroIntegration {
  const scripts: Scripts = new Map();
  const collect: Plugin = {
    name: 'collect-imports',
    applyToEnvironment: ({ name }) => name === 'client',
    writeBundle(_options, bundle) {
      const bare = (path: string): string => posix.basename(path);
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk')
          scripts.set(bare(file.fileName), { imports: file.imports.map(bare), size: file.code.length });
      }
    },
  };
  return {
    name: 'preload-islands',
    hooks: {
      'astro:config:setup': ({ updateConfig }): void => {
        updateConfig({ vite: { plugins: [collect] } });
      },
      'astro:build:done': ({ dir }) => editPages(dir, (page) => withPreloads(page, scripts)),
    },
  };
}
