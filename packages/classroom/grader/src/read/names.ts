// People's names, as a class list, a platform and a pupil naming her file each spell them.

/** A shorter word, such as an initial or "de", names nobody on its own. */
const MIN_LETTERS = 3;
const LIGATURES: Partial<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l' };

/** `LéaMartin2`, `lea_martin-2` and `Léa MARTIN (2)` have the same three words. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[œæßøł]/g, (letter) => LIGATURES[letter] ?? letter);
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** The letters and digits of a name, in order, without case or accents. */
export function plainName(name: string): string {
  return wordsOf(name).join('');
}

/** The words run together, starting from each in turn, so that either name may come first. */
export function spellings(words: readonly string[]): string[] {
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(''));
}

/** The same for two names that have the same words, whichever comes first. */
export function nameKey(name: string): string {
  return spellings(wordsOf(name)).sort().at(0) ?? '';
}

/** Whether two names differ only by case, accents, separators and which part comes first. */
export function sameName(a: string, b: string): boolean {
  return (
    spellings(wordsOf(a)).includes(plainName(b)) || spellings(wordsOf(b)).includes(plainName(a))
  );
}

/** Whether all of `part` is in `whole`, word by word or run together. */
function isWithin(part: readonly string[], whole: readonly string[]): boolean {
  if (part.every((word) => whole.includes(word))) return part.length > 0;
  return spellings(part).some((spelling) => whole.includes(spelling));
}

/** Whether two names may be one person's: the same, or one of them with more words. */
export function namesAgree(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return sameName(a, b) || isWithin(first, second) || isWithin(second, first);
}

/**
 * Those whom `name` fits best: who have that very name, or else whose name is in it
 * (`tp2_lea_martin`) or holds it (`martin`). Only a single result says who is meant.
 */
export function bestFits<T>(name: string, people: readonly T[], nameOf: (one: T) => string): T[] {
  const same = people.filter((one) => sameName(name, nameOf(one)));
  const isTelling = wordsOf(name).some((word) => word.length >= MIN_LETTERS && /\D/.test(word));
  if (same.length > 0 || !isTelling) return same;
  return people.filter((one) => namesAgree(name, nameOf(one)));
}
