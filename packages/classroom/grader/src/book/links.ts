// Which copy is whose. It is worked out anew each time, so the order of events does not matter.
import { bestFits, nameKey, plainName, wordsOf } from '../read/names';
import type { Book, BookCopy, BookPupil } from './book';

/** A larger group is a class or a half-class, whose pupils do not share a copy. */
export const MAX_TEAM = 6;

export interface Link {
  readonly entry?: BookCopy;
  /** With no `entry`: the copies that may be hers. */
  readonly candidates: readonly BookCopy[];
  /** The copy that bears her name, even if she was given another. */
  readonly own?: BookCopy;
}

export function linksOf({ pupils, copies }: Book): Map<BookPupil, Link> {
  const groups = grouped(pupils, ({ group }) => (group === undefined ? '' : groupKey(group)));
  const namesakes = grouped(pupils, ({ name }) => nameKey(name));
  // In a team assignment, Moodle's number is the group's, and may also be some participant's.
  const isTeams = ({ copy }: BookCopy): boolean =>
    groups.has(groupKey(copy.name)) && !namesakes.has(nameKey(copy.name));
  const ofTeams = grouped(copies.filter(isTeams), ({ copy }) => groupKey(copy.name));
  const bearing = copiesBearing(
    pupils,
    copies.filter((entry) => !isTeams(entry)),
  );

  const links = new Map<BookPupil, Link>();
  for (const [pupil, { own, candidates }] of bearing) {
    const entry = copies.find(({ id }) => id === pupil.copy) ?? own;
    links.set(pupil, { entry, own, candidates: entry ? [] : candidates });
  }
  for (const [key, members] of groups) {
    const handedIn = members.flatMap((member) => links.get(member)?.entry ?? []);
    const distinct = [...grouped(handedIn, ({ digest }) => digest).values()].map(([one]) => one);
    const candidates = ofTeams.get(key) ?? (members.length <= MAX_TEAM ? distinct : []);
    for (const member of members) {
      const link = links.get(member);
      if (link?.entry || link?.candidates.length) continue;
      const isSure = candidates.length === 1;
      links.set(member, isSure ? { entry: candidates[0], candidates: [] } : { candidates });
    }
  }
  return links;
}

/** By Moodle's number; else by name; else by a name that holds hers or is part of it. */
function copiesBearing(
  pupils: readonly BookPupil[],
  copies: readonly BookCopy[],
): Map<BookPupil, Link> {
  const numbered = grouped(pupils, ({ moodleId }) => moodleId ?? '');
  const named = grouped(pupils, ({ name }) => nameKey(name));
  const numbers = new Set(copies.flatMap(({ copy }) => copy.moodleId ?? []));
  const given = grouped(pupils, ({ copy }) => copy ?? '');
  const nearest = nearestAmong(pupils);

  const claims = copies.flatMap((entry) => {
    const { name, moodleId = '' } = entry.copy;
    const tiers = [numbered.get(moodleId), named.get(nameKey(name))];
    const tier = tiers.findIndex(Boolean);
    const found = tiers[tier] ?? nearest(name);
    const choosers = given.get(entry.id) ?? [];
    const isSure = tier === 0 || (tier === 1 && found.length === 1);
    // Once the teacher has said whose it is, a doubtful name no longer counts.
    const fits = found.filter((pupil) => {
      if (choosers.length > 0 && !isSure) return choosers.includes(pupil);
      if (tier === 0) return true;
      return tier === -1 || (!numbers.has(pupil.moodleId ?? '') && (isSure || !pupil.copy));
    });
    const rank = tier === -1 ? tiers.length : tier;
    return fits.map((pupil) => ({ pupil, entry, rank, isSole: fits.length === 1 }));
  });
  const byPupil = grouped(claims, ({ pupil }) => pupil.id);
  const linkOf = (pupil: BookPupil): Link => {
    const all = byPupil.get(pupil.id) ?? [];
    const best = all.filter(({ rank }) => all.every((other) => rank <= other.rank));
    if (best.length === 1 && best[0].isSole) return { own: best[0].entry, candidates: [] };
    return { candidates: best.map(({ entry }) => entry) };
  };
  return new Map(pupils.map((pupil) => [pupil, linkOf(pupil)]));
}

/** `bestFits`, asked only about those who have a word in common with the name: it is slow. */
export function nearestAmong(pupils: readonly BookPupil[]): (name: string) => BookPupil[] {
  const all = pupils.map((pupil) => ({ pupil, words: wordsOf(pupil.name) }));
  return (name) => {
    const plain = plainName(name);
    const near = all.filter(({ words }) => words.some((word) => plain.includes(word)));
    return bestFits(name, near, ({ pupil }) => pupil.name).map(({ pupil }) => pupil);
  };
}

/** A list's group `3` is the copy `Groupe 3`, or `binome3`. */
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
    if (key !== '') groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
