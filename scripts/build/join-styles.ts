import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { AstroIntegration } from 'astro';
import { editPages } from './edit-pages.ts';

/** Links that follow each other. Every page has the layout's sheet, so that one stays apart and is fetched once. */
const RUN_OF_SHEETS = /(?:<link rel="stylesheet" href="[^"]*\/(?!Page\.)[^"/]+">)+/g;
const ADDRESS = /(?<=href=")[^"]+/g;

/** A page with one link for each run of style sheets. `join` makes a sheet of some bare names, and gives its own. */
export function withJoinedStyles(page: string, join: (names: string[]) => string): string {
  return page.replace(RUN_OF_SHEETS, (run) => {
    const urls = run.match(ADDRESS) as string[];
    const name = join(urls.map((url) => posix.basename(url)));
    return `<link rel="stylesheet" href="${posix.dirname(urls[0])}/${name}">`;
  });
}

/** Astro links up to 18 small sheets. Over HTTP/1.1 they come six at a time, and paint and script wait for them all. */
export function joinStyles(): AstroIntegration {
  return {
    name: 'join-styles',
    hooks: {
      'astro:build:done': async ({ dir }): Promise<void> => {
        const folder = new URL('_astro/', dir);
        const joined = new Set<string>();
        await editPages(dir, (page) =>
          withJoinedStyles(page, (names) => {
            const styles = names.map((name) => readFileSync(new URL(name, folder), 'utf8')).join('');
            const name = `styles.${createHash('sha256').update(styles).digest('hex').slice(0, 8)}.css`;
            writeFileSync(new URL(name, folder), styles);
            for (const each of names) joined.add(each);
            return name;
          }),
        );
        for (const name of joined) rmSync(new URL(name, folder));
      },
    },
  };
}
