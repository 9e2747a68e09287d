import { expect, test } from 'vitest';
import { headStart, slowStarters } from './head-start.ts';

const plan = { controls: [], settings: [], panels: [{ set: { span: 8 } }, { set: {} }] };

test('each panel is started in a task of its own, once, and a later run starts afresh', async () => {
  const events = [];
  const island = () => {};
  slowStarters.set(() => island, {
    start({ span }) {
      events.push(span);
      setTimeout(() => events.push('another task'));
      return { span, startedAs: events.length };
    },
  });
  const runner = await headStart(island, { scenario: { span: 4 }, plan });
  expect(events).toEqual([8, 'another task', 4, 'another task']);
  expect([8, 4, 8].map((span) => runner.start({ span }))).toEqual([
    { span: 8, startedAs: 1 },
    { span: 4, startedAs: 3 },
    { span: 8, startedAs: 5 },
  ]);
});

test('an island that is no figure gets none', async () => {
  expect(await headStart(() => {}, {})).toBeUndefined();
});
