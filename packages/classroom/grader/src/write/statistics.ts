import type { Statistics } from '@nsi/pages';
import type { Report } from '../report';

/** Beside what the teacher decided. */
export const BY_HAND = '✎';

export const STATUSES = ['passed', 'failed', 'missing'] as const;

/** Of the copies that have a mark, if there are any. */
export function statisticsOf({ copies }: Report): Statistics | undefined {
  const marks = copies.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  if (marks.length === 0) return undefined;
  const middle = (marks.length - 1) / 2;
  return {
    mean: marks.reduce((sum, mark) => sum + mark) / marks.length,
    median: (marks[Math.floor(middle)] + marks[Math.ceil(middle)]) / 2,
    lowest: marks[0],
    highest: marks[marks.length - 1],
  };
}
