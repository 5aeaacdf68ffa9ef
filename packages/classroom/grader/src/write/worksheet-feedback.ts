// A feedback cell is the teacher's. Only what lies between our two tags is ours to replace.
import type { Report } from '../report';
import { briefOf } from './feedback';
import { markup } from './markup';
import type { Pupil } from './roster';

const [START, END] = ['[nsi]', '[/nsi]'];
const CLOSED = /\[nsi\](?:(?!\[nsi\]).)*?\[\/nsi\]/s;

/** `isMixed` if text is kept after a tag that was never closed: part of it may be ours, and stale. */
export function withFeedback(
  cell: string,
  report: Report,
  pupil: Pupil,
): { text: string; isMixed: boolean } {
  // Moodle shows it as HTML.
  const brief = markup`${briefOf(report, pupil)}`.source.replace(/\[(\/?nsi)\]/g, '($1)');
  const ours = `${START} ${brief} ${END}`;
  if (CLOSED.test(cell)) return { text: cell.replace(CLOSED, () => ours), isMixed: false };
  const [before, ...after] = cell.split(START);
  const kept = brief
    .split(' — ')
    .slice(1)
    .reduce((rest, part) => rest.replace(` — ${part}`, ''), withoutMark(after.join(' '), report))
    .trim();
  return { text: `${before.trim()} ${ours} ${kept}`.trim(), isMixed: kept !== '' };
}

/** Our feedback starts with the title and the mark, which must not stand beside a newer one. */
function withoutMark(text: string, { title }: Report): string {
  const heading = markup`${title}`.source;
  const rest = text.trim().startsWith(heading) ? text.trim().slice(heading.length) : text;
  return rest.replace(/^[\s:]*\d+(?:[.,]\d+)? \/ \d+(?:[.,]\d+)?\.?/, '');
}
