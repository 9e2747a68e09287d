import { markdownToHtml } from 'satteri';
import { expect, test } from 'vitest';
import { unitPlugin } from './unit-plugin.ts';

const rendered = async (markdown: string) =>
  (await markdownToHtml(markdown, { mdastPlugins: [unitPlugin] })).html.trim().replaceAll('\u00a0', '~');

test.each([
  ['AC is 5 m long, BC 4 m.', '<p>AC is 5~m long, BC 4~m.</p>'],
  ['**60 kN** at 18.8 m/s and 0.2 Hz', '<p><strong>60~kN</strong> at 18.8~m/s and 0.2~Hz</p>'],
  ['3 members, 2 steps and 6 times', '<p>3 members, 2 steps and 6 times</p>'],
  ['`4 m`', '<p><code>4 m</code></p>'],
  ['## A span of 4 m', '<h2>A span of 4 m</h2>'],
])('%s', async (markdown, html) => {
  expect(await rendered(markdown)).toBe(html);
});
