// Which copy is whose. A link is certain, or the teacher's. Anything looser is only put to her.
import { namesAgree, wordsOf } from '../read/names';
import type { Book, BookCopy, BookPupil, ListedPupil } from './book';
import {
  bearersAmong,
  grouped,
  groupKey,
  nearestAmong,
  sameAmong,
  sole,
  teamKey,
  tellingPart,
} from './lookup';

/** A larger group is a class or a half-class, whose pupils do not share a copy. */
export const MAX_TEAM = 6;
const NO_GROUP = /^(-|aucun.*|sans groupe|(groupe )?par défaut|no groups?|default group)$/i;

export interface Link {
  readonly entry?: BookCopy;
  /** With no `entry`: the copies that may be hers. */
  readonly candidates: readonly BookCopy[];
  /** The only candidate, if nothing speaks against it. */
  readonly proposed?: BookCopy;
  /** The copy that bears her name or number, even if she was given another. */
  readonly own?: BookCopy;
  /** Her row in Moodle's worksheet. */
  readonly moodleId?: string;
}

/** A copy that may be a pupil's. With a rival, it may as well be another's. */
interface Hint {
  readonly pupil: BookPupil;
  readonly entry: BookCopy;
  readonly hasRival: boolean;
  /** The participant whom she would then be. */
  readonly moodleId?: string;
}

export function linksOf(book: Book): Map<BookPupil, Link> {
  const { pupils, copies } = book;
  const ofTeam = teamCopies(book);
  const teams = new Set([...pupils, ...participantsOf(book)].flatMap(ofTeam));
  const singles = copies.filter((entry) => !teams.has(entry));
  const { certain, loose } = bearers(book, singles);
  const owners = byPupil(certain);
  const entries = new Map(copies.map((entry) => [entry.id, entry]));
  const links = new Map<BookPupil, Link>();
  for (const pupil of pupils) {
    const own = sole(owners.get(pupil.id))?.entry;
    const team = sole(ofTeam(pupil).filter((entry) => mayHave(pupil, entry)));
    links.set(pupil, { entry: entries.get(pupil.copy ?? '') ?? own ?? team, own, candidates: [] });
  }

  const taken = new Set([...links.values()].map(({ entry }) => entry));
  const asParticipant = participantHints(book, ofTeam);
  const hints = byPupil([
    ...[...certain, ...loose].filter(({ entry }) => !taken.has(entry)),
    ...asParticipant,
  ]);
  const rows = byPupil(asParticipant);
  for (const [pupil, link] of links) {
    const hers = rows.get(pupil.id)?.filter(({ entry }) => entry === link.entry);
    const moodleId = pupil.moodleId ?? sole(hers)?.moodleId;
    const found = hints.get(pupil.id) ?? [];
    links.set(pupil, { ...link, moodleId, ...(!link.entry && offer(pupil, found)) });
  }
  for (const [pupil, found] of groupHints(book, links)) {
    links.set(pupil, { ...links.get(pupil), ...offer(pupil, found) });
  }
  return links;
}

const byPupil = (hints: readonly Hint[]): Map<string, Hint[]> =>
  grouped(hints, ({ pupil }) => pupil.id);

const mayHave = ({ refused }: BookPupil, { id }: BookCopy): boolean => !refused?.includes(id);

function offer(pupil: BookPupil, all: readonly Hint[]): Pick<Link, 'candidates' | 'proposed'> {
  const hints = all.filter(({ entry }) => mayHave(pupil, entry));
  const candidates = [...new Set(hints.map(({ entry }) => entry))];
  const proposed = hints.some(({ hasRival }) => hasRival) ? undefined : sole(candidates);
  return { candidates, proposed };
}

/** As the worksheet has them, in the same terms as pupils. */
function participantsOf({ participants = [] }: Book): (ListedPupil & { team?: string })[] {
  return participants.map(({ group, ...one }) => ({ ...one, team: group }));
}

type TeamCopies = (member: { readonly team?: string }) => BookCopy[];

/** A team's copy has its name. Its number is the team's, and may also be some participant's. */
function teamCopies(book: Book): TeamCopies {
  const names = [...book.pupils, ...participantsOf(book)].flatMap(({ team }) => team ?? []);
  const teams = grouped([...new Set(names)], teamKey);
  const copies = grouped(book.copies, ({ copy }) => teamKey(copy.name));
  return ({ team }) =>
    team !== undefined && sole(teams.get(teamKey(team))) ? (copies.get(teamKey(team)) ?? []) : [];
}

/** Those that pupils chose, which Moodle's are not. */
function fileNames(copies: readonly BookCopy[]): string[] {
  return copies.flatMap(({ copy }) => (copy.moodleId === undefined ? copy.name : []));
}

/** Who each copy is named or numbered after. Numbers that disagree rule a pupil out. */
function bearers(book: Book, copies: readonly BookCopy[]): { certain: Hint[]; loose: Hint[] } {
  const { pupils } = book;
  const files = fileNames(copies);
  const [bearing, telling] = [bearersAmong(pupils, files), tellingPart(pupils, files)];
  const [same, nearest] = [sameAmong(pupils), nearestAmong(pupils)];
  const inMoodle = sameAmong(participantsOf(book));
  const hasHomonym = ({ name }: BookPupil): boolean => inMoodle(name).length > 1;
  const numbered = grouped(pupils, ({ moodleId }) => moodleId ?? '');
  const given = new Set(pupils.map(({ copy }) => copy));
  const [certain, loose]: Hint[][] = [[], []];
  for (const entry of copies) {
    const { name, moodleId } = entry.copy;
    const byNumber = numbered.get(moodleId ?? '')?.filter((pupil) => isNumbered(pupil, entry));
    const named = byNumber?.length ? byNumber : (moodleId === undefined ? bearing : same)(name);
    const fits = (named.length > 0 ? named : nearest(moodleId ? name : telling(name))).filter(
      (pupil) => !moodleId || !pupil.moodleId || pupil.moodleId === moodleId,
    );
    const hasRival = fits.length > 1 || (!byNumber?.length && fits.some(hasHomonym));
    const hints = fits.filter((pupil) => mayHave(pupil, entry));
    const isCertain = named.length > 0 && !hasRival;
    if (isCertain || !given.has(entry.id)) {
      (isCertain ? certain : loose).push(...hints.map((pupil) => ({ pupil, entry, hasRival })));
    }
  }
  return { certain, loose };
}

/** The name must not deny the number, which may be a team's, or from another assignment. */
function isNumbered({ name, team }: BookPupil, { copy }: BookCopy): boolean {
  const isAnonymous = (text: string): boolean =>
    /^participant/i.test(text) || wordsOf(text).at(-1) === copy.moodleId;
  if (team !== undefined) return namesAgree(name, copy.name) && !isAnonymous(name);
  return namesAgree(name, copy.name) || isAnonymous(name) || /^(participant|\d+$)/i.test(copy.name);
}

/** The list and Moodle may spell a member of a team in two ways. */
function participantHints(book: Book, ofTeam: TeamCopies): Hint[] {
  const known = new Set(book.pupils.map(({ moodleId }) => moodleId));
  const nearest = nearestAmong(book.pupils.filter(({ moodleId }) => moodleId === undefined));
  return participantsOf(book)
    .filter((one) => !known.has(one.moodleId) && ofTeam(one).length > 0)
    .flatMap(({ name, moodleId, team }) =>
      nearest(name).flatMap((pupil, _, all) =>
        ofTeam({ team }).map((entry) => ({ pupil, entry, moodleId, hasRival: all.length > 1 })),
      ),
    );
}

/** For the members who have nothing: the copy named after their group, or else their mates'. */
function groupHints(book: Book, links: Map<BookPupil, Link>): [BookPupil, Hint[]][] {
  const named = grouped(book.copies, ({ copy }) => groupKey(copy.name));
  const telling = tellingPart(book.pupils, fileNames(book.copies));
  const ending = grouped(book.copies, ({ copy }) => groupKey(telling(copy.name)));
  const groups = grouped(book.pupils, ({ team, group = team ?? '-' }) =>
    NO_GROUP.test(group) ? '' : groupKey(group),
  );
  return [...groups].flatMap(([key, members]) => {
    const handedIn = members.flatMap(
      (one) => links.get(one)?.entry ?? links.get(one)?.proposed ?? [],
    );
    const distinct = [...grouped(handedIn, ({ digest }) => digest).values()].map(([one]) => one);
    const entries =
      named.get(key) ?? ending.get(key) ?? (members.length <= MAX_TEAM ? distinct : []);
    return members
      .filter((pupil) => !links.get(pupil)?.entry && links.get(pupil)?.candidates.length === 0)
      .map((pupil): [BookPupil, Hint[]] => [
        pupil,
        entries.map((entry) => ({ pupil, entry, hasRival: false })),
      ]);
  });
}
