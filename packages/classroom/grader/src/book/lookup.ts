// Finding people and groups by their names.
import { bestFits, plainName, spellings, nameKey, wordsOf } from '../read/names';

interface Named {
  readonly name: string;
}

/** Finds those whose name has the same words, in any order, with or without separators. */
export function sameAmong<One extends Named>(people: readonly One[]): (name: string) => One[] {
  const keysOf = (name: string): string[] => {
    const words = wordsOf(name);
    return words.length > 0 ? [...spellings(words), words.toSorted().join(' ')] : [name];
  };
  const keyed = people.flatMap((one) => keysOf(one.name).map((key) => ({ key, one })));
  const index = grouped(keyed, ({ key }) => key);
  return (name) => [
    ...new Set(keysOf(name).flatMap((key) => index.get(key)?.map(({ one }) => one) ?? [])),
  ];
}

/** `bestFits`, asked only about those who have a word in common with the name: it is slow. */
export function nearestAmong<One extends Named>(people: readonly One[]): (name: string) => One[] {
  const all = people.map((one) => ({ one, words: wordsOf(one.name) }));
  return (name) => {
    const plain = plainName(name);
    const near = all.filter(({ words }) => words.some((word) => plain.includes(word)));
    return bestFits(name, near, ({ one }) => one.name).map(({ one }) => one);
  };
}

/** Finds whose name a file bears, less the words that most of the class's files share (`tp2_`). */
export function bearersAmong<One extends Named>(
  people: readonly One[],
  files: readonly string[],
): (file: string) => One[] {
  const same = sameAmong(people);
  const telling = tellingPart(people, files);
  return (file) => {
    const exact = same(file);
    return exact.length > 0 ? exact : same(telling(file));
  };
}

/** A file's name, less the words that most files share and that are nobody's name. */
export function tellingPart(
  people: readonly Named[],
  files: readonly string[],
): (file: string) => string {
  const ofPeople = new Set(people.flatMap(({ name }) => wordsOf(name)));
  // A word counts anew each time: in `tp2_binome2`, only the first 2 is everybody's.
  const keyed = (file: string): { word: string; key: string }[] =>
    wordsOf(file).map((word, at, all) => ({
      word,
      key: `${word} ${all.slice(0, at).filter((one) => one === word).length}`,
    }));
  const uses = grouped(files.flatMap(keyed), ({ key }) => key);
  const isShared = (key: string): boolean =>
    (uses.get(key)?.length ?? 0) > Math.max(1, files.length / 2);
  return (file) =>
    keyed(file)
      .flatMap(({ word, key }) => (isShared(key) && !ofPeople.has(word) ? [] : word))
      .join(' ');
}

/** In a folder's name, Moodle drops a team's punctuation, or leaves half of its HTML escape. */
export function teamKey(name: string): string {
  return plainName(name.replace(/&?(amp|quot|lt|gt|#0?39);/g, ' ')) || name.trim();
}

/** A list's group `3` may be the copy `Groupe 3`, or `binome3`. */
export function groupKey(name: string): string {
  return nameKey(name.replace(/^(groupe?|[ée]quipe|team|bin[ôo]me|trin[ôo]me)(?!\p{L}|$)/iu, ''));
}

/** The items by key, less those whose key is empty. */
export function grouped<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)?.push(item);
    else if (key !== '') groups.set(key, [item]);
  }
  return groups;
}

export function sole<Item>(items: readonly Item[] = []): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
