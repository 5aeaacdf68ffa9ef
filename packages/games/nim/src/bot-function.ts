import type { BotFunction } from '@nsi/core';
import type { Action, View } from './state';

/** What a pupil writes for a tournament, in the terms of the exercise. */
export const botFunction: BotFunction<View, Action> = {
  name: 'choisir_coup',
  parameters: ['tas', 'maximum', 'derniere_gagne'],
  given: ({ heaps, start, most, last }) => [heaps, most ?? Math.max(...start), last === 'wins'],
  answer: ({ heap, count }) => [heap, count],
  doc: {
    fr: `Renvoie le couple (i, nombre), pour prendre nombre allumettes dans tas[i].

tas est la liste des nombres d'allumettes de chaque tas.
On en prend au moins 1, et au plus maximum.
derniere_gagne vaut True si celui qui prend la dernière gagne, False s'il perd.`,
    en: `Returns the pair (i, nombre), to take nombre matches from tas[i].

tas is the list of the numbers of matches in each heap.
At least 1 is taken, and at most maximum.
derniere_gagne is True if whoever takes the last one wins, False if they lose.`,
  },
  body: `i = random.choice([i for i in range(len(tas)) if tas[i] > 0])
return i, random.randint(1, min(tas[i], maximum))`,
};
