/** The letters that can be tried. */
export const ALPHABET: readonly string[] = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
/** Stands for a letter that is still to be found. */
export const BLANK = '_';
export const MAX_LENGTH = 30;

/** A word as the game writes it: in capitals, with its accents, and Œ as two letters. */
export function spell(word: string): string {
  const capitals = word.trim().normalize('NFC').toUpperCase();
  return capitals.replaceAll('Œ', 'OE').replaceAll('Æ', 'AE').replaceAll('’', "'");
}

/** Without accents, so that E finds É, È, Ê and Ë. */
export function plain(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Letters, which hyphens, spaces and apostrophes may join. */
export function isWord(value: unknown): value is string {
  if (typeof value !== 'string') return false;
  const word = spell(value);
  const letters = plain(word);
  const isShort = word.length <= MAX_LENGTH && letters.length === word.length;
  return isShort && /^[A-Z]+([- '][A-Z]+)*$/.test(letters);
}

/** The word, with a blank for each letter that has not been tried: `É_É` for "été" after E. */
export function maskWord(word: string, tried: readonly string[]): string {
  return spell(word).replace(/\p{L}/gu, (letter) =>
    tried.includes(plain(letter)) ? letter : BLANK,
  );
}

/** The letters tried that the word does not have. */
export function missesOf(word: string, tried: readonly string[]): string[] {
  const letters = plain(word);
  return tried.filter((letter) => !letters.includes(letter));
}

/** The words that would show this mask after these letters. */
export function possibleWords(
  words: readonly string[],
  mask: string,
  tried: readonly string[],
): string[] {
  return words.filter((word) => maskWord(word, tried) === mask);
}
