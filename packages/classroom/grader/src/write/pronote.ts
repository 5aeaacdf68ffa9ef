import { bySurname } from '../book/surname';
import type { Report } from '../report';
import { rosterOf, settingsOf } from './roster';
import { WORDS } from './words';

/** What Pronote shows for work that was not handed in. */
const NOT_HANDED_IN = 'N.Rdu';

/** One column to paste. A mark still to give, or in doubt, is an empty line, which keeps the others in place. */
export function toPronote(report: Report): string {
  const all = rosterOf(report);
  const listed = all.filter((pupil) => pupil.listed);
  const pupils = listed.length > 0 ? listed : settingsOf(report) ? all : all.sort(bySurname);
  return pupils
    .map(({ mark, state, review }) => {
      if (review) return '\n';
      if (mark !== null) return `${WORDS.fr.number(mark)}\n`;
      return state === 'absent' ? `${NOT_HANDED_IN}\n` : '\n';
    })
    .join('');
}
