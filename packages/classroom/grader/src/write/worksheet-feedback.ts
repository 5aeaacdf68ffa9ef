// A feedback cell is the teacher's. Only what lies between our two tags, as we wrote it, is ours.
import { digestOf } from '../book/digest';
import type { Report } from '../report';
import { briefOf } from './feedback';
import { markup } from './markup';
import type { Pupil } from './roster';

const START = '[nsi]';
const CLOSED = /\[nsi\]((?:(?!\[nsi\]).)*?)\[\/nsi ?(\w*)\]/s;
const MARK = /(\d+(?:[.,]\d+)?) \/ (\d+(?:[.,]\d+)?)\.?/.source;

/** `isMixed` if text is kept from inside our tags: part of it may be ours, and stale. */
export function withFeedback(
  cell: string,
  report: Report,
  pupil: Pupil,
): { text: string; isMixed: boolean } {
  // Moodle shows it as HTML.
  const brief = markup`${briefOf(report, pupil)}`.source.replace(/\[(\/?nsi[ \w]*)\]/g, '($1)');
  const ours = `${START} ${brief} [/nsi ${sealOf(brief)}]`;
  const { before, inside, after, isIntact } = partsOf(cell);
  if (isIntact) return { text: before + ours + after, isMixed: false };
  // The old mark must not stand beside a newer one.
  const kept = brief
    .split(' — ')
    .slice(1)
    .reduce(
      (rest, part) => rest.replace(` — ${part}`, ''),
      afterTitle(inside, report).replace(new RegExp(`^[\\s:]*${MARK}`), ''),
    );
  const parts = [before, ours, kept, after].map((part) => part.trim());
  return { text: parts.filter(Boolean).join(' '), isMixed: parts[2] !== '' };
}

/** The mark that our feedback gave in that cell, if it is still there. */
export function markIn(cell: string, report: Report): { mark: number; outOf: number } | undefined {
  const found = new RegExp(`:\\s${MARK}`).exec(afterTitle(partsOf(cell).inside, report));
  if (!found) return undefined;
  const [mark, outOf] = found.slice(1).map((text) => Number(text.replace(',', '.')));
  return { mark, outOf };
}

function partsOf(cell: string): Record<'before' | 'inside' | 'after', string> & {
  isIntact: boolean;
} {
  const found = CLOSED.exec(cell);
  if (!found) {
    const [before, ...rest] = cell.split(START);
    return { before, inside: rest.join(' '), after: '', isIntact: false };
  }
  const [whole, inside, seal] = found;
  const [before, after] = [cell.slice(0, found.index), cell.slice(found.index + whole.length)];
  return { before, inside, after, isIntact: seal === sealOf(inside) };
}

/** Tells whether she has typed in our text. An editor or an encoding may respell all but ASCII. */
function sealOf(text: string): string {
  return digestOf(text.replace(/&#?\w+;|[^!-~]|["'&<>?]/g, '')).slice(0, 4);
}

function afterTitle(text: string, { title }: Report): string {
  const heading = markup`${title}`.source;
  return text.trim().startsWith(heading) ? text.trim().slice(heading.length) : text;
}
