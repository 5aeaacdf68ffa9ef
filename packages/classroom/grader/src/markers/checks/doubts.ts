// Why a verdict by a teacher's checks is sent to her.
import type { Text } from '@nsi/core';
import { text } from '../../wording';
import type { Attempt, Doubt } from './outcomes';
import { lineOf, type Place } from './problems';

export const DOUBTS = {
  blame: (names: string) =>
    text(`l’échec peut venir de ${names}.`, `it may fail because of ${names}.`),
  excused: (names: string) =>
    text(
      `ne réussit qu’avec la version du corrigé de ${names}, où aucune faute n’est pourtant trouvée.`,
      `passes only with the solution's version of ${names}, in which no fault is found.`,
    ),
  solutionFails: text(
    'le corrigé y échoue aussi quand il est corrigé comme une copie : vérifiez l’exercice.',
    'the solution fails it too, when it is marked as a copy: check the exercise.',
  ),
  slow: text(
    'trop lente pour être menée à son terme ici, mais peut-être juste.',
    'too slow to be run to its end here, but perhaps right.',
  ),
  altered: (name: string) =>
    text(
      `la copie a modifié ${name}, mais les tests utilisent la version fournie.`,
      `the copy has changed ${name}, but the checks use the given version.`,
    ),
  unnamed: (name: string) =>
    text(
      `un test lit l’attribut ${name}, que l’énoncé ne nomme pas.`,
      `a check reads the attribute ${name}, which the statement does not name.`,
    ),
};

const OF_AN_ATTEMPT: Record<Doubt, (fact: string, place: Place) => Text> = {
  changed: (name) =>
    text(
      `réussit les tests, mais modifie son argument ${name}, ce que le corrigé ne fait pas.`,
      `passes the checks, but changes its argument ${name}, which the solution leaves alone.`,
    ),
  unreached: (line, place) =>
    text(
      `avec ses réponses, un test se termine sans rien vérifier (${lineOf(place, Number(line)).fr}).`,
      `with its answers, a check ends without checking anything (${lineOf(place, Number(line)).en}).`,
    ),
  trace: () =>
    text(
      'son résultat est juste, mais elle n’affiche pas la même chose que le corrigé.',
      'its result is right, but it does not print what the solution does.',
    ),
  rounding: () =>
    text(
      'ses réponses ne diffèrent de celles du corrigé que par l’arrondi des flottants.',
      "its answers differ from the solution's only by the rounding of floats.",
    ),
  recursion: () =>
    text(
      'aucun appel récursif n’a eu lieu pendant les tests, mais elle semble écrite pour en faire.',
      'no recursive call was made during the checks, but it seems written to make some.',
    ),
  shallow: () =>
    text(
      'doit être récursive, mais ne descend jamais de plus de deux appels, là où le corrigé va bien plus loin.',
      'must be recursive, but never goes more than two calls deep, where the solution goes much further.',
    ),
  seeded: () =>
    text(
      'n’échoue que là où un test fixe la graine : elle tire peut-être au hasard d’une autre façon, tout aussi juste.',
      'fails only where a check sets the seed: it may draw at random in another way, just as right.',
    ),
};

export function doubtsOf(attempt: Attempt | undefined, place: Place): Text[] {
  return Object.entries(attempt?.doubts ?? {}).map(([kind, fact]) =>
    OF_AN_ATTEMPT[kind as Doubt](fact, place),
  );
}
