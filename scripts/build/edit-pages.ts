import { glob, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Rewrites each page of a built site. */
export async function editPages(site: URL, edit: (page: string) => string): Promise<void> {
  for await (const name of glob('**/*.html', { cwd: fileURLToPath(site) })) {
    const path = join(fileURLToPath(site), name);
    await writeFile(path, edit(await readFile(path, 'utf8')));
  }
}
