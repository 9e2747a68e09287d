import { glob, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

const MODULES = join(import.meta.dirname, '../../node_modules');

/** These reach the site as fonts, styles, inline scripts or ready-made files, and not as bundled modules. */
const COPIED_INTO_SITE = [
  '@fontsource-variable/source-sans-3',
  '@fontsource/source-serif-4',
  'astro',
  'katex',
  'pagefind',
];

/** Packages that come with another already bundled inside them. */
const CARRIED: Record<string, string> = { 'd3-array': 'internmap' };

/** A package's path under node_modules. Ids that begin with a null are the bundler's own. */
const PACKAGE_NAME = /^[^\0]*?\/node_modules\/((?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+)/;

/** The packages that these modules of a bundle come from. */
export function packagesOf(moduleIds: string[]): string[] {
  const names = moduleIds.flatMap((id) => PACKAGE_NAME.exec(id)?.[1] ?? []);
  return names.flatMap((name) => (name in CARRIED ? [name, CARRIED[name]] : name));
}

async function noticeOf(name: string): Promise<string> {
  const folder = join(MODULES, name);
  const { version, license, author } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  // Pagefind has a folder of them.
  const found = glob('{LICEN[CS]E,[Ll]icen[cs]e}{*,/*}', { cwd: folder, withFileTypes: true });
  const files = (await Array.fromAsync(found)).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name)).sort();
  const texts = await Promise.all(paths.map((path) => readFile(path, 'utf8')));
  if (texts.length === 0)
    texts.push(`By ${author?.name ?? author ?? 'its authors'}. It comes with no license file.`);
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}

/** The text of a licenses.txt. */
export async function noticesOf(names: string[]): Promise<string> {
  const notices = await Promise.all([...new Set(names)].sort().map(noticeOf));
  const parts = ['This folder holds parts of the packages below.', ...notices];
  return `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

/** Writes the site's licenses.txt, with the notice of each package whose code or fonts are in it. */
export function licenses(): AstroIntegration {
  const names = [...COPIED_INTO_SITE];
  const collect: Plugin = {
    name: 'collect-packages',
    renderChunk(_code, { moduleIds }) {
      if (this.environment.config.consumer === 'client') names.push(...packagesOf(moduleIds));
    },
  };
  return {
    name: 'licenses',
    hooks: {
      'astro:config:setup': ({ updateConfig }): void => {
        updateConfig({ vite: { plugins: [collect], worker: { plugins: () => [collect] } } });
      },
      'astro:build:done': async ({ dir }) => writeFile(new URL('licenses.txt', dir), await noticesOf(names)),
    },
  };
}
