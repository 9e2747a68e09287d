import { glob, readFile, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

/** An island that wakes as its page loads. Those of a lesson wait until they are near the window. */
const WAKES_AT_ONCE = /<astro-island [^>]*\bclient="(?:only|load)"[^>]*>/g;
const ITS_SCRIPTS = /\b(?:component|renderer)-url="([^"]+)"/g;

/** The scripts that each built script imports, by their bare names. They all lie in one folder. */
export type Imports = Map<string, string[]>;

/** A page that names every script its islands are about to need. */
export function withPreloads(page: string, imports: Imports): string {
  const islands = page.match(WAKES_AT_ONCE)?.join('') ?? '';
  const urls = new Set([...islands.matchAll(ITS_SCRIPTS)].map(([, url]) => url));
  for (const url of urls) {
    for (const name of imports.get(posix.basename(url)) ?? []) urls.add(`${posix.dirname(url)}/${name}`);
  }
  // Style sheets hold up the first paint, so they must come first.
  const links = [...urls].map((url) => `<link rel="modulepreload" fetchpriority="low" href="${url}">`);
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end) + links.join('') + page.slice(end);
}

/** Without this, a browser learns of each layer of imports only when the one before it has arrived. */
export function preloadIslands(): AstroIntegration {
  const imports: Imports = new Map();
  const collect: Plugin = {
    name: 'collect-imports',
    applyToEnvironment: ({ name }) => name === 'client',
    writeBundle(_options, bundle) {
      const bare = (path: string): string => posix.basename(path);
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') imports.set(bare(file.fileName), file.imports.map(bare));
      }
    },
  };
  return {
    name: 'preload-islands',
    hooks: {
      'astro:config:setup': ({ updateConfig }): void => {
        updateConfig({ vite: { plugins: [collect] } });
      },
      'astro:build:done': async ({ dir }) => {
        for await (const name of glob('**/*.html', { cwd: fileURLToPath(dir) })) {
          const path = join(fileURLToPath(dir), name);
          await writeFile(path, withPreloads(await readFile(path, 'utf8'), imports));
        }
      },
    },
  };
}
