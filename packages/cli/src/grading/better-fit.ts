import type { Text } from '@nsi/core';
import type { Copy, Exercise, Report } from '@nsi/grader';

/** Above this share of the points, the class did the exercise that was asked for. */
const PLAUSIBLE = 0.6;

/** Names the exercise that a class with poor marks seems to have done. */
export async function fitNotes(
  exercise: Exercise,
  report: Report,
  copies: Iterable<Copy> | AsyncIterable<Copy>,
): Promise<Text[]> {
  const shares = report.copies.map(({ mark, outOf }) => (mark ?? 0) / outOf);
  if (shares.reduce((sum, share) => sum + share, 0) >= PLAUSIBLE * shares.length) return [];
  const { betterFit } = await import('@nsi/exercises');
  const other = await betterFit(exercise, copies);
  if (!other) return [];
  return [
    {
      fr: `Ces copies ressemblent bien plus à l’exercice ${other.id} qu’à ${exercise.id} : essayez « nsi grade ${other.id} ».`,
      en: `These copies fit the exercise ${other.id} much better than ${exercise.id}: try "nsi grade ${other.id}".`,
    },
  ];
}
