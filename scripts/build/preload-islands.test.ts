import { expect, test } from 'vitest';
import { withPreloads } from './preload-islands.ts';

const imports = new Map([
  ['Play.js', ['Bench.js', 'wake.js']],
  ['Bench.js', ['rules.js', 'Play.js']],
  ['Other.js', ['unneeded.js']],
]);
const pageWith = (client) =>
  `<body><astro-island component-url="/course/_astro/Play.js" renderer-url="/course/_astro/wake.js" client="${client}"></astro-island></body>`;

test.each(['only', 'load'])('an island with client:%s has each of its imports named once', (client) => {
  const named = [...withPreloads(pageWith(client), imports).matchAll(/href="([^"]+)"/g)].map(
    ([, url]) => url,
  );
  expect(named).toEqual(['Play', 'wake', 'Bench', 'rules'].map((name) => `/course/_astro/${name}.js`));
});

test('an island that waits to be seen loads nothing ahead', () => {
  expect(withPreloads(pageWith('visible'), imports)).toBe(pageWith('visible'));
});
