// Format 1 kept no link but the teacher's, and guessed the others each time that it was opened.
// Those guesses gave marks that she has seen, so they are made once more, and written down.
import { nameKey } from '../read/names';
import type { Book, BookCopy, BookPupil } from './book';
import { linksOf, MAX_TEAM } from './links';
import { grouped, groupKey, nearestAmong } from './lookup';

interface Former {
  readonly entry?: BookCopy;
  readonly own?: BookCopy;
  readonly candidates: readonly BookCopy[];
}

export function fromFormat1(old: Book): Book {
  const pupils = old.pupils.map(({ group, ...pupil }) =>
    group === undefined ? pupil : { ...pupil, [pupil.moodleId ? 'team' : 'group']: group },
  );
  const book: Book = { ...old, format: 2, pupils };
  const [before, now] = [[...formerLinks(old).values()], [...linksOf(book).values()]];
  const kept = pupils.map((pupil, at) => {
    const [{ entry, candidates }, next] = [before[at], now[at].entry];
    if (entry) return entry === next ? pupil : { ...pupil, copy: entry.id };
    return next && candidates.length === 0 ? { ...pupil, refused: [next.id] } : pupil;
  });
  return { ...book, pupils: kept };
}

function formerLinks({ pupils, copies }: Book): Map<BookPupil, Former> {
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

  const links = new Map<BookPupil, Former>();
  for (const [pupil, { own, candidates }] of bearing) {
    const entry = copies.find(({ id }) => id === pupil.copy) ?? own;
    links.set(pupil, { entry, candidates: entry ? [] : candidates });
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
): Map<BookPupil, Former> {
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
  const linkOf = (pupil: BookPupil): Former => {
    const all = byPupil.get(pupil.id) ?? [];
    const best = all.filter(({ rank }) => all.every((other) => rank <= other.rank));
    if (best.length === 1 && best[0].isSole) return { own: best[0].entry, candidates: [] };
    return { candidates: best.map(({ entry }) => entry) };
  };
  return new Map(pupils.map((pupil) => [pupil, linkOf(pupil)]));
}
