import { option, type OptionTable } from '@nsi/core';
import { BOMB_SPEED } from './bomb';
import { LEVELS } from './levels';

/** What `init` takes. */
export interface Options {
  readonly levels?: readonly string[];
  readonly lives?: number;
  readonly restTicks?: number;
  readonly bombSpeed?: number;
}

const MAX_LEVELS = 100;

function parseMap(text: string): string {
  const shipped = LEVELS.find((_map, index) => text.trim() === String(index + 1));
  return shipped ?? text.replaceAll('/', '\n');
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  levels: {
    description: {
      fr: 'Cartes des niveaux ; en texte, « / » sépare les lignes, « , » les niveaux, et 1, 2 ou 3 désigne un niveau fourni',
      en: 'Maps of the levels; as text, "/" separates lines, "," levels, and 1, 2 or 3 names a built-in level',
    },
    expected: {
      fr: `un tableau de 1 à ${MAX_LEVELS} textes`,
      en: `an array of 1 to ${MAX_LEVELS} texts`,
    },
    accepts: (value) =>
      Array.isArray(value) &&
      value.length >= 1 &&
      value.length <= MAX_LEVELS &&
      Array.from(value).every((map) => typeof map === 'string'),
    parse: (text) => text.split(',').map(parseMap),
  },
  lives: option.integer({ fr: 'Nombre de vies', en: 'Lives' }, { min: 1, max: 999, default: 3 }),
  restTicks: option.integer(
    {
      fr: 'Repos du robot après un lancer, en trentièmes de seconde',
      en: "The robot's rest after a throw, in thirtieths of a second",
    },
    { min: 0, max: 1800, default: 90 },
  ),
  bombSpeed: option.integer(
    {
      fr: 'Vitesse des bombes, en dixièmes de pixel par tic',
      en: 'Speed of the bombs, in tenths of a pixel a tick',
    },
    { min: 10, max: 100, default: BOMB_SPEED },
  ),
};
