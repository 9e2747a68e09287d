import { expect, test } from 'vitest';
import { withJoinedStyles } from './join-styles.ts';

const links = (...names) =>
  names.map((name) => `<link rel="stylesheet" href="/course/_astro/${name}">`).join('');

test('sheets are joined in their order, on each side of the layout’s own', () => {
  const page = links('Tone.a.css', 'Page.b.css', 'PageHeading.c.css', 'Grip.d.css');
  expect(withJoinedStyles(page, (names) => `[${names}]`)).toBe(
    links('[Tone.a.css]', 'Page.b.css', '[PageHeading.c.css,Grip.d.css]'),
  );
});
