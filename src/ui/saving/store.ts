import { checksum } from '../../level/files/checksum.ts';

/** What people have made. It lies apart from lesson progress, which can be reset. Each value has its own version. */
const PREFIX = 'loadpath/work/';
/** Between a key and the mark of a version that was set aside from it. */
const ASIDE = '~';

export type Trouble = 'unavailable' | 'full';

export interface Entry {
  key: string;
  text: string;
}

export function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Gives the reason if the browser refuses. What was there is then unchanged. */
export function write(key: string, text: string): Trouble | undefined {
  try {
    localStorage.setItem(PREFIX + key, text);
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'unavailable';
  }
}

export function remove(key: string): void {
  if (read(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** Whether a write would fail, found before there is anything to lose. */
export function probe(): Trouble | undefined {
  const trouble = write('', '');
  remove('');
  return trouble;
}

/** Every key that begins with `start`, in order. */
export function keys(start = ''): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start) && key !== PREFIX)
      .sort()
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Everything whose key begins with `start`, in order of key. */
export function entries(start = ''): Entry[] {
  return keys(start).map((key) => ({ key, text: localStorage[PREFIX + key] }));
}

/** The key that a version was set aside from. Any other key is its own. */
export function mainKey(key: string): string {
  return key.replace(/~\w{9}$/, '');
}

export function asideKey(key: string, text: string): string {
  return mainKey(key) + ASIDE + checksum(text);
}

/** The versions that were set aside from a key. */
export function asides(key: string): Entry[] {
  return entries(key + ASIDE);
}

/** Writes, after setting aside anything else that is there. If that cannot be kept, nothing changes. */
export function writeKeeping(key: string, text: string): Trouble | undefined {
  const before = read(key);
  if (before === text) return undefined;
  const trouble = (before === null ? undefined : write(asideKey(key, before), before)) ?? write(key, text);
  if (!trouble && asideKey(key, text) !== key) remove(asideKey(key, text));
  return trouble;
}
