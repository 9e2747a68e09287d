import { save } from '../../ui/storage.ts';
import type { Place } from './questions/progress.ts';

/** Keeps the last heading that has passed the middle of the window, for the reader to go on from. */
export function keepPlace(lesson: string): void {
  function keep(): void {
    const passed = [...document.querySelectorAll('article > h2')].filter(
      (heading) => heading.getBoundingClientRect().top < innerHeight / 2,
    );
    save<Place>('place', { lesson, section: passed.pop()?.id ?? '' });
  }

  addEventListener('scrollend', keep);
  addEventListener('visibilitychange', keep);
  keep();
}
