import { entryOf, ScenarioError } from './error.ts';
import { VERSION } from './fields.ts';

/** A file from a newer Loadpath may break any other rule, so this comes before them all. */
export function refuseNewerVersion(value: unknown): void {
  const version = entryOf(value, 'version');
  if (typeof version !== 'number' || version <= VERSION) return;
  const message =
    `This file is version ${version}, and this Loadpath reads up to version ${VERSION}. ` +
    'Update Loadpath to open it.';
  throw new ScenarioError([{ path: ['version'], message }]);
}
