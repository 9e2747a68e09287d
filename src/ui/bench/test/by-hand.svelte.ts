import { type Solution, Walkthrough } from '../../worked/walkthrough.svelte.ts';
import ByHandWorker from './by-hand.worker.ts?worker';
import type { LoadCase } from './load-case.ts';

/** The page "By hand". A large truss takes long to solve, so a worker does it. */
export class ByHand {
  /** Undefined until the first solution comes. */
  walkthrough: Walkthrough | undefined = $state.raw();
  /** Says which loads it is for. */
  words = $state('');
  /** The worker could not be loaded, or stopped on an error. */
  hasCrashed = $state(false);
  #worker: Worker | undefined;
  #isSolving = false;
  /** While the timeline is dragged, only the latest moment is worth solving next. */
  #next: LoadCase | undefined;

  solve(loadCase: LoadCase): void {
    this.#next = this.#isSolving ? loadCase : undefined;
    if (this.#isSolving) return;
    this.#isSolving = true;
    (this.#worker ??= this.#start()).postMessage(loadCase);
  }

  stop(): void {
    this.#worker?.terminate();
    [this.#worker, this.#next, this.#isSolving] = [undefined, undefined, false];
  }

  #start(): Worker {
    const worker = new ByHandWorker();
    worker.addEventListener('message', ({ data }: MessageEvent<LoadCase & Solution>) => {
      (this.walkthrough ??= new Walkthrough(data)).solution = data;
      [this.words, this.hasCrashed, this.#isSolving] = [data.words, false, false];
      if (this.#next) this.solve(this.#next);
    });
    worker.addEventListener('error', () => {
      this.stop();
      [this.walkthrough, this.hasCrashed] = [undefined, true];
    });
    return worker;
  }
}
