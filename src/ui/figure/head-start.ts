import { panelScenarios } from '../../figure/figure-simulation.ts';
import type { Runner, Simulation } from '../../trial/simulation.ts';
import { nextTask } from '../next-task.ts';
import type { IslandProps } from '../player/scene-props.ts';

/**
 * The runner of each island whose scenarios take a while to start, as a bridge does to settle. An island enters itself
 * as a function, because under `npm run dev` it does not exist until its module has run.
 */
export const slowStarters = new Map<() => object, Runner<never, unknown>>();

/**
 * Starts each of a figure's panels in a task of its own, so that waking it does not hold up the page. The runner that
 * comes back hands those out first. Undefined for an island that needs no head start.
 */
export async function headStart(
  island: object,
  { scenario, plan }: IslandProps<never>,
): Promise<Runner<never, unknown> | undefined> {
  const kind = [...slowStarters].find(([entered]) => entered() === island)?.[1];
  if (!kind) return;
  const started: Simulation<unknown>[] = [];
  for (const panel of panelScenarios(scenario, plan, plan.settings)) {
    started.push(kind.start(panel));
    await nextTask();
  }
  return { ...kind, start: (panel) => started.shift() ?? kind.start(panel) };
}
