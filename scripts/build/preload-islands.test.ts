import { expect, test } from 'vitest';
import { withPreloads } from './preload-islands.ts';

const scripts = new Map([
  ['Play.js', { imports: ['Bench.js', 'wake.js'], size: 3 }],
  ['Bench.js', { imports: ['rules.js', 'Play.js'], size: 30 }],
  ['wake.js', { imports: [], size: 50 }],
  ['rules.js', { imports: [], size: 10 }],
  ['Other.js', { imports: ['unneeded.js'], size: 1 }],
]);
const pageWith = (client) =>
  `<body><astro-island component-url="/course/_astro/Play.js" renderer-url="/course/_astro/wake.js" client="${client}"></astro-island></body>`;

test.each(['only', 'load'])(
  'an island with client:%s has each of its imports named once, the largest first',
  (client) => {
    const named = [...withPreloads(pageWith(client), scripts).matchAll(/href="([^"]+)"/g)].map(
      ([, url]) => url,
    );
    expect(named).toEqual(['wake', 'Bench', 'rules', 'Play'].map((name) => `/course/_astro/${name}.js`));
  },
);

test('an island that waits to be seen loads nothing ahead', () => {
  expect(withPreloads(pageWith('visible'), scripts)).toBe(pageWith('visible'));
});
