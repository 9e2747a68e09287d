import { expect, test } from 'vitest';
import { counted, dollars, listed } from './words.ts';

test('dollars are whole, unless cents are asked for and there are some', () => {
  expect(dollars(1199.5)).toBe('$1,200');
  expect(dollars(1199.5, { cents: true })).toBe('$1,199.50');
  expect(dollars(1200.001, { cents: true })).toBe('$1,200');
});

test('only one of a thing is singular', () => {
  expect([0, 0.5, 1, 1200].map((count) => counted(count, 'point'))).toEqual([
    '0 points',
    '0.5 points',
    '1 point',
    '1,200 points',
  ]);
});

test('a list has commas, then "and"', () => {
  expect([[], ['A'], ['A', 'B'], [1, 2, 4]].map(listed)).toEqual(['', 'A', 'A and B', '1, 2 and 4']);
});
