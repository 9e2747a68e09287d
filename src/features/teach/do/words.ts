/** "Question 2", or "Questions 1, 2 and 4". */
export function numbered(noun: string, numbers: number[]): string {
  const list = new Intl.ListFormat('en-GB').format(numbers.map(String));
  return `${noun}${numbers.length > 1 ? 's' : ''} ${list}`;
}
