import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkFolder } from './check-links.ts';
import { brokenLinks } from './links.ts';

/** The faults of a lesson with this HTML, in a small site. */
function faultsIn(html, base = '/') {
  const pages = new Map([
    ['index.html', '<h1>Home</h1>'],
    ['lessons/arches/index.html', `<main id="main">${html}</main>`],
    ['lessons/beams/index.html', `<h2 id="sag">Sag</h2><h2 id=café></h2><p data-id="decoy">id="text"</p>`],
    ['figures/beams/plank/index.html', '<main id="main"></main>'],
    ['teach/assign/index.html', ''],
    ['teach/mark/index.html', ''],
  ]);
  return brokenLinks({ base, pages, files: new Set([...pages.keys(), 'icon.svg', 'a b.pdf']) });
}

const link = (address) => `<a href="${address}">text</a>`;

test.each([
  '/',
  '#',
  '#main',
  '../beams',
  '../beams/#sag',
  '../beams/#caf%C3%A9',
  '/lessons/beams/index.html?a=1&amp;b=2#sag',
  '/a%20b.pdf#page=2',
  '/figures/beams/plank/#Material=Wood&amp;Load=50%',
  'https://example.org/missing#too',
  '//example.org/missing',
  'mailto:someone@example.org',
])('%s is sound', (address) => {
  expect(faultsIn(link(address))).toEqual([]);
});

test.each([
  ['../trusses/', 'leads to no page or file'],
  ['beams/', 'leads to no page or file'],
  ['../Beams/', 'leads to no page or file'],
  ['/lessons/', 'leads to no page or file'],
  ['/100%', 'leads to no page or file'],
  ['/figures/beams/gone/#Material=Wood', 'leads to no page or file'],
  ['#sag', 'names no id in lessons/arches/index.html'],
  ['../beams/#decoy', 'names no id in lessons/beams/index.html'],
  ['../beams/#text', 'names no id in lessons/beams/index.html'],
  ['../beams/#Material=Wood', 'names no id in lessons/beams/index.html'],
  ['/figures/beams/plank/#sag', 'names no id in figures/beams/plank/index.html'],
  ['https://', 'is not an address'],
])('%s %s', (address, fault) => {
  expect(faultsIn(link(address))).toEqual([`lessons/arches/index.html: "${address}" ${fault}.`]);
});

test.each(['/course', '/course/'])('under the base path %s, links must stay inside it', (base) => {
  const sound = ['/course', '/course/', '/course/lessons/beams/#sag', '../beams/', '../../icon.svg'];
  expect(faultsIn(sound.map(link).join(''), base)).toEqual([]);
  for (const address of ['/', '/lessons/beams/', '/courses/', '../../../icon.svg'])
    expect(faultsIn(link(address), base)).toEqual([expect.stringContaining('leaves the base path /course/')]);
});

test('pictures, scripts and islands are checked, and comments, code and text are not', () => {
  const real = `<img alt="a > b" src='a.png'><script src="b.js"></script><astro-island component-url="c.js">`;
  expect(faultsIn(real).map((fault) => fault.split('"')[1])).toEqual(['a.png', 'b.js', 'c.js']);
  const quoted = `<!-- ${link('a')} --><script>'${link('b')}'</script>&lt;a href="c"&gt;<p title='href="d"'>`;
  expect(faultsIn(quoted)).toEqual([]);
});

test('a folder with a broken link fails, until the page exists', () => {
  const folder = mkdtempSync(join(tmpdir(), 'loadpath-links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'beams'));
  writeFileSync(join(folder, 'index.html'), link('beams/'));
  expect(() => checkFolder(folder, '/')).toThrow('index.html: "beams/" leads to no page or file.');
  writeFileSync(join(folder, 'beams/index.html'), link('../'));
  expect(() => checkFolder(folder, '/')).not.toThrow();
});

test('the teaching pages take the fragments that their scripts read, and no others', () => {
  expect(faultsIn(link('/teach/assign/#ready=arch') + link('/teach/mark/#sample'))).toEqual([]);
  expect(faultsIn(link('/teach/assign/#ready') + link('/teach/mark/#samples'))).toHaveLength(2);
});
