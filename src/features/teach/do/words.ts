import { listed } from '../../../level/words.ts';

/** "Question 2", or "Questions 1, 2 and 4". */
export function numbered(noun: string, numbers: number[]): string {
  return `${noun}${numbers.length > 1 ? 's' : ''} ${listed(numbers)}`;
}
