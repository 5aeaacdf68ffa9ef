// A worksheet's grades: ours, and those that the teacher typed over them.
import type { Report } from '../report';
import type { Cell } from './sheet';
import { markIn } from './worksheet-feedback';
import { textAt, type Layout, type Participant } from './worksheet-layout';

type Row = readonly Cell[];

/** A row's feedback, and its grade if the teacher typed it since we filled the sheet. */
interface Typed {
  readonly grade?: string;
  readonly feedback: string;
}

export function parseNumber(text: string): number {
  const plain = text.replace(/\s/g, '').replace(',', '.');
  return /^\d+(\.\d+)?$/.test(plain) ? Number(plain) : NaN;
}

/** Scaled to the row's maximum, and written with its decimal sign. */
export function gradeOf(layout: Layout, row: Row, mark: number, outOf: number): string {
  const maximum = layout.maximum === -1 ? String(outOf) : textAt(row, layout.maximum);
  const grade = (Math.round((100 * mark * parseNumber(maximum)) / outOf) / 100).toFixed(2);
  const hasComma = /[.,]/.test(maximum) ? maximum.includes(',') : layout.sheet.delimiter === ';';
  return hasComma ? grade.replace('.', ',') : grade;
}

const decimalsOf = (text: string): number => /[.,](\d+)/.exec(text)?.[1].length ?? 0;

/** Moodle shows a grade with its own number of decimals, which is at least `least`. */
export function isShownAs(grade: string, shown: string, least = 0): boolean {
  const decimals = Math.max(least, decimalsOf(shown));
  return Math.abs(parseNumber(grade) - parseNumber(shown)) <= 0.5 / 10 ** decimals + 1e-9;
}

/** What each row holds of hers, there or else in the same pupil's row of the earlier file. */
export function typedByRow(layout: Layout, report: Report, earlier?: Layout): Map<Row, Typed> {
  const formers = new Map(earlier?.participants.map(({ id, row }) => [id, row]));
  const typed = ({ id, row }: Participant): Typed => {
    const here = typedIn(layout, row, report, decimalsOf(textAt(row, layout.maximum)));
    const former = formers.get(id);
    if (!earlier || !former || earlier.feedback === -1 || here.grade !== undefined) return here;
    if (textAt(former, earlier.name) !== textAt(row, layout.name)) return here;
    const { grade, feedback } = typedIn(earlier, former, report, 2);
    const wasBlank = !markIn(feedback, report) && textAt(row, layout.grade) === '';
    const hers = wasBlank ? textAt(former, earlier.grade) || undefined : grade;
    // A newer download may have words that the earlier file lacks.
    return { grade: hers, feedback: feedback.includes(here.feedback) ? feedback : here.feedback };
  };
  return new Map(layout.participants.map((one) => [one.row, typed(one)]));
}

/** Our feedback says which mark we gave, so any other grade is hers. */
function typedIn(layout: Layout, row: Row, report: Report, decimals: number): Typed {
  const [grade, feedback] = [textAt(row, layout.grade), textAt(row, layout.feedback)];
  const given = markIn(feedback, report);
  if (!given || grade === '') return { feedback };
  const ours = gradeOf(layout, row, given.mark, given.outOf);
  return isShownAs(ours, grade, Math.min(2, decimals)) ? { feedback } : { grade, feedback };
}
