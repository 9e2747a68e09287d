import type { Source } from '../intake/hand-in.ts';
import { plainLetters } from '../plain-letters.ts';
import type { Submission } from '../submission.ts';

/** A number is a word of its own, since Canvas runs it into the name. */
const wordsOf = (name: string): string[] => plainLetters(name).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** The same for a name in any order. */
export function plainName(name: string): string {
  return wordsOf(name).sort().join(' ');
}

function isWithin(part: string[], whole: string[]): boolean {
  return part.length > 0 && part.every((word) => whole.includes(word));
}

/** Whether two names could be one person's: one may leave out a middle name, or put the family name first. */
export function namesAgree(one: string, other: string): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return a.join('') === b.join('') || isWithin(a, b) || isWithin(b, a);
}

/** The same against an LMS's name, which may be run together (`doejane`) or longer (Jonathan for Jon). */
export function agreesWithLms(typed: string, known: string): boolean {
  if (namesAgree(typed, known)) return true;
  let rest = wordsOf(known).join('');
  let missing = 0;
  const words = wordsOf(typed).sort((a, b) => b.length - a.length);
  for (const word of words) {
    if (rest.includes(word)) rest = rest.replace(word, ' ');
    else missing++;
  }
  return rest.trim() === '' || (missing === 0 && words.length > 1 && !/\d/.test(rest));
}

export function isUnderOwnName({ lms, submission }: Source & { submission: Submission }): boolean {
  return !lms?.name || agreesWithLms(submission.student.name, lms.name);
}
