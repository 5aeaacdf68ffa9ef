import { bearersAmong, grouped, sole, teamKey } from '../book/lookup';
import { namesAgree, sameName } from '../read/names';
import type { Pupil } from './roster';
import { textAt, type Layout, type Participant } from './worksheet-layout';

interface Match {
  readonly pupil: Pupil;
  readonly rows: readonly Participant[];
  readonly isById: boolean;
}

/**
 * The rows that each copy's mark goes to. A number comes before a name, and a row that two claim
 * alike goes to neither. A pupil with no copy claims hers too, so that no other mark lands there.
 */
export function matchRows(layout: Layout, pupils: readonly Pupil[]): Match[] {
  const named = bearersAmong(
    layout.participants.map((one) => ({ one, name: textAt(one.row, layout.name) })),
    pupils.filter((one) => !one.moodleId && one.id === one.copy).map(({ name }) => name),
  );
  const claims = pupils.map((pupil): Match => {
    const members = membersOf(layout, pupil.name);
    if (members.length > 0) return { pupil, rows: members, isById: false };
    if (pupil.moodleId !== undefined) {
      const rows = layout.participants.filter(({ id }) => id === pupil.moodleId);
      return { pupil, rows: rows.filter((row) => mayBe(layout, row, pupil)), isById: true };
    }
    const fit = sole(named(pupil.name));
    return { pupil, rows: fit ? [fit.one] : [], isById: false };
  });
  const claimants = grouped(
    claims.flatMap((claim) => claim.rows.map(({ id }) => ({ id, claim }))),
    ({ id }) => id,
  );
  const isWon = (mine: Match, { id }: Participant): boolean =>
    (claimants.get(id) ?? []).every(
      ({ claim }) => claim === mine || (mine.isById && !claim.isById),
    );
  return claims
    .filter(({ pupil: { state, copy, mark } }) => !state || copy !== undefined || mark !== null)
    .map((claim) => ({ ...claim, rows: claim.rows.filter((row) => isWon(claim, row)) }));
}

/** Moodle takes the punctuation out of a group's name, so two groups may come to look alike. */
function membersOf({ participants, group }: Layout, name: string): Participant[] {
  const [groupOf, key] = [({ row }: Participant): string => textAt(row, group), teamKey(name)];
  const alike = participants.filter((one) => groupOf(one) && teamKey(groupOf(one)) === key);
  return new Set(alike.map(groupOf)).size === 1 ? alike : [];
}

/** Whether the row that has a copy's number is that pupil's: the number may be a group's. */
function mayBe(layout: Layout, { id, row }: Participant, pupil: Pupil): boolean {
  const { name } = pupil;
  const listed = textAt(row, layout.name);
  const identifier = textAt(row, layout.identifier);
  if (name === identifier) return true;
  const isAnonymous = name === id || sameName(`${name} ${id}`, identifier);
  if (isAnonymous || listed === '' || sameName(listed, identifier)) return layout.group === -1;
  return namesAgree(name, listed);
}
