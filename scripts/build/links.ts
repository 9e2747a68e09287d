/** A built site. Paths are relative to its folder, with forward slashes. */
export interface Site {
  /** The path that it is served under, such as `/` or `/course`. */
  base: string;
  files: Set<string>;
  /** The HTML of each page, by path. */
  pages: Map<string, string>;
}

/** Stands for wherever the site is served. It is never contacted. */
const ORIGIN = 'https://site.invalid';

/** The attributes that name another file. The last two are those of an island. */
const LINKING = new Set(['href', 'src', 'action', 'component-url', 'renderer-url']);

/** Fragments that name no element: a figure's settings, what to make an assignment from, and which class to mark. */
const READ_BY_SCRIPT = /^(?:figures|teach\/assign)\/.*#.*=|^teach\/mark\/index\.html#(sample|own)$/;

const COMMENT_OR_CODE = /<!--.*?-->|(<(script|style)\b[^>]*>).*?<\/\2>/gs;
const TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gi;
const ATTRIBUTE = /([^\s=]+)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))/g;

function attributesIn(html: string): { name: string; value: string }[] {
  const tags = html.replace(COMMENT_OR_CODE, '$1').match(TAG) ?? [];
  return tags.flatMap((tag) =>
    [...tag.matchAll(ATTRIBUTE)].map(([, name, double, single, bare]) => ({
      name,
      value: (double ?? single ?? bare).replace(/&(?:amp|#38|#x26);/g, '&'),
    })),
  );
}

/** As in a browser, a stray `%` stands for itself. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** One sentence for each link that leads nowhere. Links to other sites are left alone. */
export function brokenLinks({ base, files, pages }: Site): string[] {
  const root = base.replace(/\/?$/, '/');
  const attributes = new Map([...pages].map(([page, html]) => [page, attributesIn(html)]));

  function faultOf(link: string, page: string): string | undefined {
    const url = URL.parse(link, ORIGIN + root + page);
    if (!url) return 'is not an address';
    if (url.origin !== ORIGIN) return undefined;
    if (!`${url.pathname}/`.startsWith(root)) return `leaves the base path ${root}`;
    const path = decoded(url.pathname.slice(root.length));
    const target = [path, `${path}index.html`, `${path}/index.html`].find((file) => files.has(file));
    if (!target) return 'leads to no page or file';
    const fragment = decoded(url.hash.slice(1));
    const isSettings = READ_BY_SCRIPT.test(`${target}#${fragment}`);
    const inTarget = attributes.get(target);
    if (!fragment || isSettings || !inTarget) return undefined;
    return inTarget.some(({ name, value }) => name === 'id' && value === fragment)
      ? undefined
      : `names no id in ${target}`;
  }

  return [...attributes].flatMap(([page, found]) => {
    const links = new Set(found.filter(({ name }) => LINKING.has(name)).map(({ value }) => value));
    return [...links].flatMap((link) => {
      const fault = faultOf(link, page);
      return fault ? [`${page}: "${link}" ${fault}.`] : [];
    });
  });
}
