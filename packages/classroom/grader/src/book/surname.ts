const COLLATOR = new Intl.Collator('fr', { sensitivity: 'base', numeric: true });
const isCapitals = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);

/** The name with its surname first: `Léa MARTIN`, Moodle's `Léa Martin`, Capytale's `martin_lea`. */
function surnameFirst(name: string): string {
  if (/[_,]/.test(name)) return name.replace(/[_,]\s*/g, ' ');
  const words = name.split(/\s+/);
  const capitals = words.findIndex(isCapitals);
  const start = capitals === -1 ? 1 : capitals;
  return [...words.slice(start), ...words.slice(0, start)].join(' ');
}

export function bySurname(a: { name: string }, b: { name: string }): number {
  return COLLATOR.compare(surnameFirst(a.name), surnameFirst(b.name));
}
