import { nextTask } from '../../ui/next-task.ts';

/** What `quick-frames.css` lets the browser skip, outer parts first. Measuring something in one lays out that part alone. */
const INSIDE_PARTS = 'article > *, .question > *, .panels > *, .instruments > *, .formulas .formula';

async function sweep(): Promise<void> {
  for (const part of document.querySelectorAll(INSIDE_PARTS)) {
    part.firstElementChild?.getBoundingClientRect();
    await nextTask();
  }
}

/**
 * Lays out the parts of a lesson that are far from the window, one at a time. Left until the reader scrolls to it, a
 * figure would be laid out in one long task. A font that arrives undoes the work.
 */
export function layOutAhead(): void {
  document.fonts.onloadingdone = sweep;
  void sweep();
}
