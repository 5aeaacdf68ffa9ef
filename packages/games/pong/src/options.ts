import { mismatch, option, readOptions, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import type { Settings } from './state';

/** What `init` takes. `seed` is needed. */
export interface Options extends Partial<Settings> {
  readonly seed?: Seed;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine des services', en: 'Seed of the serves' }),
  points: option.integer(
    { fr: 'Points pour gagner', en: 'Points to win' },
    { min: 1, max: 1000, default: 11 },
  ),
  width: option.integer(
    { fr: 'Largeur du terrain, en dixièmes de pixel', en: 'Court width, in tenths of a pixel' },
    { min: 2000, max: 40_000, default: 8000 },
  ),
  height: option.integer(
    { fr: 'Hauteur du terrain, en dixièmes de pixel', en: 'Court height, in tenths of a pixel' },
    { min: 2000, max: 40_000, default: 6000 },
  ),
  paddleHeight: option.integer(
    {
      fr: "Hauteur d'une raquette, en dixièmes de pixel",
      en: 'Paddle height, in tenths of a pixel',
    },
    { min: 100, max: 20_000, default: 1000 },
  ),
  ballSize: option.integer(
    { fr: 'Côté de la balle, en dixièmes de pixel', en: 'Ball side, in tenths of a pixel' },
    { min: 10, max: 400, default: 140 },
  ),
  paddleSpeed: option.integer(
    {
      fr: "Vitesse d'une raquette, en dixièmes de pixel par pas",
      en: 'Paddle speed, in tenths of a pixel a tick',
    },
    { min: 10, max: 1000, default: 70 },
  ),
  serveSpeed: option.integer(
    { fr: 'Vitesse de la balle au service', en: 'Ball speed on a serve' },
    { min: 10, max: 1000, default: 60 },
  ),
  speedUp: option.integer(
    { fr: 'Vitesse gagnée à chaque frappe', en: 'Speed gained with each hit' },
    { min: 0, max: 1000, default: 8 },
  ),
  maxSpeed: option.integer(
    { fr: 'Vitesse maximale de la balle', en: 'Top speed of the ball' },
    { min: 10, max: 1000, default: 160 },
  ),
};

/** The options with their defaults, checked one by one and against each other. */
export function readSettings(given: Options): { seed?: Seed; settings: Settings } {
  const { seed, ...settings } = readOptions<Options, 'seed'>(options, given);
  const { height, paddleHeight, serveSpeed, maxSpeed } = settings;
  if (2 * paddleHeight > height) {
    const half = Math.floor(height / 2);
    const subject = { fr: 'Option paddleHeight', en: 'Option paddleHeight' };
    const expected = {
      fr: `au plus la moitié de height, soit ${half}`,
      en: `at most half of height, ${half}`,
    };
    throw mismatch('bad-options', subject, expected, paddleHeight);
  }
  if (serveSpeed > maxSpeed) {
    const subject = { fr: 'Option serveSpeed', en: 'Option serveSpeed' };
    const expected = {
      fr: `au plus maxSpeed, soit ${maxSpeed}`,
      en: `at most maxSpeed, ${maxSpeed}`,
    };
    throw mismatch('bad-options', subject, expected, serveSpeed);
  }
  return { seed, settings };
}
