import type { BookReport } from '../book/rows';
import { bySurname } from '../book/surname';
import type { Report } from '../report';
import { rosterOf, settingsOf, type Pupil } from './roster';
import { WORDS } from './words';

/** What Pronote shows for work that was not handed in. */
const NOT_HANDED_IN = 'N.Rdu';

/** Pronote's column, one line a pupil, with the name to check beside each. */
export function pronoteLines(report: Report): { label: string; cell: string }[] {
  const all = rosterOf(report);
  const listed = all.filter((pupil) => pupil.listed);
  // A copy that may be some pupil's is not one more pupil.
  const { problems = [] } = report as Partial<BookReport>;
  const offered = new Set(problems.flatMap(({ copies }) => copies));
  const others = settingsOf(report)
    ? all.filter(({ id = '' }) => !offered.has(id))
    : all.sort(bySurname);
  return (listed.length > 0 ? listed : others).map((one) => ({
    label: one.label,
    cell: cellOf(one),
  }));
}

/** One column to paste. */
export function toPronote(report: Report): string {
  return pronoteLines(report)
    .map(({ cell }) => `${cell}\n`)
    .join('');
}

/** A mark that is still to give or to review is an empty line, which keeps the others in place. */
function cellOf({ mark, state, review }: Pupil): string {
  if (review) return '';
  if (mark !== null) return WORDS.fr.number(mark);
  return state === 'absent' ? NOT_HANDED_IN : '';
}
