import { bestFits, namesAgree, plainName, sameName } from '../read/names';
import type { Pupil } from './roster';
import { textAt, type Layout, type Participant } from './worksheet-layout';

interface Match {
  readonly pupil: Pupil;
  readonly rows: readonly Participant[];
  readonly isById: boolean;
}

/** The rows that each copy's mark goes to. Copies that claim the same row get none. */
export function matchRows(layout: Layout, pupils: readonly Pupil[]): Match[] {
  const claims = pupils.map((pupil) => claimOf(layout, pupil));
  const claimed = claims.flatMap(({ rows }) => rows);
  const isShared = (row: Participant): boolean => claimed.indexOf(row) !== claimed.lastIndexOf(row);
  return claims.map((claim) => (claim.rows.some(isShared) ? { ...claim, rows: [] } : claim));
}

function claimOf(layout: Layout, pupil: Pupil): Match {
  const members = membersOf(layout, pupil.name);
  if (members.length > 0) return { pupil, rows: members, isById: false };
  if (pupil.moodleId !== undefined) {
    const rows = layout.participants.filter(({ id }) => id === pupil.moodleId);
    return { pupil, rows: rows.filter((row) => mayBe(layout, row, pupil.name)), isById: true };
  }
  const fits = bestFits(pupil.name, layout.participants, ({ row }) => textAt(row, layout.name));
  return { pupil, rows: fits.length === 1 ? fits : [], isById: false };
}

/** Moodle takes the punctuation out of a group's name, so two groups may come to look alike. */
function membersOf({ participants, group }: Layout, name: string): Participant[] {
  const groupOf = ({ row }: Participant): string => textAt(row, group);
  const plain = (text: string): string => plainName(text) || text.trim();
  const alike = participants.filter((one) => groupOf(one) && plain(groupOf(one)) === plain(name));
  return new Set(alike.map(groupOf)).size === 1 ? alike : [];
}

/** Whether the row that has a copy's number is that pupil's: the number may be a group's. */
function mayBe(layout: Layout, { id, row }: Participant, name: string): boolean {
  const listed = textAt(row, layout.name);
  const identifier = textAt(row, layout.identifier);
  const isAnonymous = name === id || sameName(`${name} ${id}`, identifier);
  if (isAnonymous || listed === '' || sameName(listed, identifier)) return layout.group === -1;
  return namesAgree(name, listed);
}
