import { toBcd } from '@nsi/binary-clock';
import type { Exercise } from '@nsi/grader';
import type { Point } from '@nsi/turtle';
import { LIST_OR_TUPLE, NAMES } from '../handout';
import { dot, label, QUIET } from '../shapes';
import given from './given.py';
import { allumeLampes, lireHeure } from './lamps';
import { dizainesUnites, enBinaire, enDcb } from './numbers';

const at = (column: number, lamp: number): Point => [36 * column + 20 * (column >> 1), -34 * lamp];

const shapes = [
  ...[8, 4, 2, 1].map((weight, lamp) => label([-34, at(0, lamp)[1]], weight, QUIET)),
  ...[1, 7, 3, 9, 5, 6].flatMap((digit, column) => [
    ...Array.from(toBcd(digit), (bit, lamp) => {
      return dot(at(column, lamp), 26, bit === '1' ? '#e65100' : '#d9dee5');
    }),
    label(at(column, 4), digit),
  ]),
  ...[1, 3].map((column) => label([at(column, 4)[0] + 28, at(column, 4)[1]], ':')),
];

export const binaryClock: Exercise = {
  id: 'binary-clock',
  title: { fr: 'Horloge binaire', en: 'Binary clock' },
  statement: {
    fr: 'Cette horloge affiche l’heure en décimal codé binaire (DCB), avec une colonne de lampes par chiffre : dizaines puis unités des heures, des minutes et des secondes. Une colonne est une liste de quatre booléens, pour les lampes de poids 8, 4, 2 et 1 dans cet ordre ; True est une lampe allumée. La fonction montre, fournie, affiche les lampes.',
    en: 'This clock shows the time in binary-coded decimal (BCD), with a column of lamps for each digit: the tens then the units of the hours, the minutes and the seconds. A column is a list of four booleans, for the lamps worth 8, 4, 2 and 1 in that order; True is a lit lamp. The given function montre prints the lamps.',
  },
  given,
  illustration: { shapes },
  free: [LIST_OR_TUPLE, NAMES],
  notJudged: [
    { fr: 'La lecture de l’heure et l’affichage.', en: 'Getting the time, and the display.' },
    {
      fr: 'La méthode de conversion : bin et format sont acceptés.',
      en: 'The method of conversion: bin and format are accepted.',
    },
  ],
  tasks: [dizainesUnites, enBinaire, enDcb, allumeLampes, lireHeure],
};
