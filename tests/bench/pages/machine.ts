import { type Part, round, type Row, slow, visit } from './visit.ts';

const ROUNDS = 15;

/** Fixed pieces of work, to run in a page. */
const WORK: Record<string, () => number> = {
  arithmetic() {
    let seed = 1;
    for (let step = 0; step < 4e6; step++) seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    return seed;
  },
  layout() {
    document.body.innerHTML = '<p>Some <b>words</b> here</p>'.repeat(300);
    return document.body.offsetHeight;
  },
};

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** How quick the machine is just now, and how much the throttle really slows it. */
export const machine: Part = (site) =>
  visit(site, async (tab) => {
    const rows: Record<string, Row> = {};
    for (const [name, work] of Object.entries(WORK)) {
      const timed = `{ const start = performance.now(); ({ ${work} }).${name}(); performance.now() - start }`;
      const times: number[][] = [[], []];
      for (let each = 0; each < 2 * ROUNDS; each++) {
        await slow(tab, each % 2 ? undefined : 1);
        times[each % 2].push(await tab.page.evaluate<number>(timed));
      }
      const [free, slowed] = times.map(median);
      rows[name] = { ms: round(free, 1), 'slowed ms': round(slowed, 1), slowdown: round(slowed / free, 1) };
    }
    return rows;
  });
