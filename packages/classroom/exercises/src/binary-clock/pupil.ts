import type { Exercise } from '@nsi/grader';
import { withHandout } from '../handout';
import { handout } from './handout';
import { allumeLampes, lireHeure } from './lamps';
import { dizainesUnites, enBinaire, enDcb } from './numbers';

const tasks = [dizainesUnites, enBinaire, enDcb, allumeLampes, lireHeure];

/** The binary clock, in two Runs: the conversions, then the lamps. */
export const binaryClock: Exercise = withHandout(handout, {
  id: 'binary-clock',
  title: { fr: 'Horloge binaire', en: 'Binary clock' },
  statement: {
    fr: 'Cette horloge affiche l’heure en décimal codé binaire (DCB), avec une colonne de lampes par chiffre : dizaines puis unités des heures, des minutes et des secondes. Une colonne est une liste de quatre booléens, pour les lampes de poids 8, 4, 2 et 1 dans cet ordre ; True est une lampe allumée. La fonction montre, fournie, affiche les lampes.',
    en: 'This clock shows the time in binary-coded decimal (BCD), with a column of lamps for each digit: the tens then the units of the hours, the minutes and the seconds. A column is a list of four booleans, for the lamps worth 8, 4, 2 and 1 in that order; True is a lit lamp. The given function montre prints the lamps.',
  },
  notJudged: [
    { fr: 'La lecture de l’heure et l’affichage.', en: 'Getting the time, and the display.' },
    {
      fr: 'La méthode de conversion : bin et format sont acceptés.',
      en: 'The method of conversion: bin and format are accepted.',
    },
  ],
  tasks,
});
