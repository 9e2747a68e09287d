/** Letters that Unicode does not split into a plain letter and an accent. */
const UNSPLIT: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/**
 * Text without what people type or leave out as they please: case, apostrophes, accents, and Hebrew and Arabic vowel
 * points. Other marks stay, since in Devanagari, Thai or kana they make another name.
 */
export function plainLetters(text: string): string {
  return text
    .replace(/['’`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u065f]/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => UNSPLIT[letter]);
}
