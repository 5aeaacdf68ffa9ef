import type { Text } from '@nsi/core';
import type { FilledWorksheet } from './worksheet';

/** What the teacher must know before she uploads a filled worksheet. */
export function worksheetNotes(worksheet: FilledWorksheet): Text[] {
  const { replaced, unmatched, byName, locked, alreadyGraded, mixed, kept } = worksheet;
  const note = (names: readonly string[], fr: string, en: string, separator = ', '): Text[] => {
    const list = names.join(separator);
    return names.length === 0 ? [] : [{ fr: `${fr} : ${list}`, en: `${en}: ${list}` }];
  };
  const pairs = byName.map(({ copy, rows }) => `${copy} → ${rows.join(', ')}`);
  return [
    ...note(pairs, 'Copies attribuées d’après leur nom', 'Copies matched by name', ' | '),
    ...note(replaced, 'Notes remplacées', 'Grades replaced'),
    ...note(
      kept,
      'Notes que vous avez saisies dans la feuille remplie, gardées là seulement (videz la case pour reprendre celle du carnet)',
      'Grades that you typed in the filled worksheet, kept there only (empty the cell to get the book’s back)',
    ),
    ...note(
      unmatched,
      'Copies sans ligne à elles dans la feuille',
      'Copies with no row of their own in the worksheet',
    ),
    ...note(
      locked,
      'Notes verrouillées dans Moodle, donc non écrites',
      'Grades locked in Moodle, and so not written',
    ),
    ...note(
      mixed,
      'Un ancien commentaire est gardé après le nôtre, car il peut être de vous. Relisez-le',
      'Earlier feedback is kept after ours, since it may be yours. Read it over',
    ),
    ...note(
      alreadyGraded,
      'Au dépôt, cochez la case qui autorise la mise à jour des enregistrements modifiés plus récemment dans Moodle, sinon il ignorera ces élèves, qui y ont déjà une note ou une date d’évaluation',
      'When uploading, tick the box that allows updating records modified more recently in Moodle, or it will skip these pupils, who already have a grade or a grading date',
    ),
  ];
}
