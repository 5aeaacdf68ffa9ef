import { missingSeed, readOptions } from '@nsi/core';
import { Random } from '@nsi/rng';
import { options, type Options } from './options';
import {
  PLAIN_DOOR,
  PLAIN_FLOOR,
  type Building,
  type Floor,
  type Rgb,
  type Street,
  type WindowKind,
} from './street';

const MOST_FLOORS = 4;

/** A random street. With `bonus`, a seed gives the same buildings as without, adorned. */
export function generate(given: Options = {}): Street {
  const { seed, buildings, bonus } = readOptions<Options, 'seed'>(options, given);
  if (seed === undefined) throw missingSeed();
  const random = new Random(seed);
  const plain = Array.from({ length: buildings }, () => plainBuilding(random));
  return { buildings: bonus ? plain.map((building) => adorn(building, random)) : plain };
}

function plainBuilding(random: Random): Building {
  const floors = Array.from({ length: random.randint(0, MOST_FLOORS) }, (): Floor => [
    ...PLAIN_FLOOR,
  ]);
  // Light walls and dark doors keep the drawing legible on a photocopy.
  const colour = randomColour(random, 130, 255);
  const place = random.choice([0, 1, 2] as const);
  const door = { place, colour: [...PLAIN_DOOR.colour], top: PLAIN_DOOR.top } as const;
  return { colour, door, floors, roof: 'flat' };
}

function adorn(building: Building, random: Random): Building {
  const opening = (): WindowKind => random.choice(['window', 'french-window'] as const);
  const floors = building.floors.map((): Floor => [opening(), opening(), opening()]);
  const roof = random.choice(['flat', 'triangular'] as const);
  const colour = randomColour(random, 0, 170);
  const top = random.choice(['square', 'round'] as const);
  return { ...building, door: { ...building.door, colour, top }, floors, roof };
}

function randomColour(random: Random, min: number, max: number): Rgb {
  return [random.randint(min, max), random.randint(min, max), random.randint(min, max)];
}
