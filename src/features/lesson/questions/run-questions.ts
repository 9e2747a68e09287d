import { erase, watch } from '../../../ui/storage.ts';
import { find } from './find.ts';
import { runQuestion } from './run-question.ts';

/** Runs every question of a lesson, and keeps the reader's tally. */
export function runQuestions(lesson: string, tally: HTMLElement): void {
  const reset = find(tally, 'button');
  const questions = [...document.querySelectorAll<HTMLElement>('.question')].map((question) =>
    runQuestion(question, lesson, refresh),
  );

  function refresh(): void {
    const links = tally.querySelectorAll('a');
    const done = questions.filter((show, index) => links[index].classList.toggle('is-done', show()));
    find(tally, '.count').textContent = `${done.length}`;
  }

  reset.onclick = () => {
    if (!confirm(reset.dataset.confirm)) return;
    erase(`${lesson}/`);
    refresh();
  };

  watch(refresh);
  refresh();
}
