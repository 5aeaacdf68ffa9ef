// The whole street, and what chance must change from one drawing to the next.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { judgeGround, judgeRoof } from './bands';
import { apart, around, cornersOf, middleOf, near, overlaps, type Box } from './box';
import { BUILDING, counted, DOOR, LEVEL, miscount, type Flaw } from './flaw';
import { Scene } from './scene';
import { judgeFacade, levelsOf, missingWall, upperColour, wallAt, wallsOn } from './walls';

const BUILDINGS = 4;
export const MOST_LEVELS = 5;

/** `randomstreet`: four whole buildings, anywhere along the ground. */
export function judgeStreet(scene: Scene, y: number): Flaw | undefined {
  const walls = apart(wallsOn(scene, y));
  if (walls.length !== BUILDINGS) return wrongRow(scene, walls, y);
  for (const wall of walls) {
    const flaw = judgeFacade(scene, wall) ?? tooHigh(wall);
    if (flaw) return flaw;
  }
  const flaw =
    judgeGround(scene, y) ??
    walls.map((wall) => judgeRoof(scene, middleOf(wall), wall.top)).find(Boolean);
  if (flaw) return flaw;
  const [{ left, right }] = scene.grounds;
  if (walls.some((wall) => middleOf(wall) < left || middleOf(wall) > right)) {
    scene.doubts.push(text('un immeuble est hors du sol.', 'a building is off the ground.'));
  }
  return undefined;
}

function wrongRow(scene: Scene, walls: readonly Box[], y: number): Flaw {
  const check = `sum(y == ${y} for x, y in cadres(30, 50)) == ${BUILDINGS}`;
  const all = wallsOn(new Scene(scene.drawing, true), y);
  const covered = all.find((a) => all.some((b) => overlaps(a, b) && !near(a.left, b.left)));
  if (covered && walls.length < BUILDINGS) {
    return {
      kind: 'overlap',
      subject: BUILDING,
      got: text('immeubles qui se chevauchent', 'buildings that overlap'),
      expected: text('quatre immeubles côte à côte', 'four buildings side by side'),
      found: covered,
      // Four buildings make six pairs.
      check: `sum(x - a >= 140 and b == y == ${y} for a, b in cadres(140, 60) for x, y in cadres(140, 60)) == 6`,
    };
  }
  if (walls.length > 0) {
    return {
      ...miscount(BUILDING, walls.length, BUILDINGS),
      found: around(walls.flatMap(cornersOf)),
      check,
    };
  }
  // Where the buildings stand is free, so the lowest wall is only compared with one beneath it.
  const lowest = scene
    .boxes([100, 200], [40, 80])
    .toSorted((a, b) => a.bottom - b.bottom)
    .at(0);
  return { ...missingWall(scene, wallAt(lowest ? middleOf(lowest) : 0, y)), check };
}

export function tooHigh(wall: Box): Flaw | undefined {
  if (levelsOf(wall) <= MOST_LEVELS) return undefined;
  const { fr, en } = counted(levelsOf(wall), LEVEL);
  return {
    kind: 'levels',
    subject: BUILDING,
    got: text(`${fr} avec le rez-de-chaussée`, `${en} with the ground floor`),
    expected: text(`${MOST_LEVELS} au plus`, `${MOST_LEVELS} at most`),
    found: wall,
    wanted: wallAt(middleOf(wall), wall.bottom, MOST_LEVELS),
    check: `not any(y == ${wall.bottom} for x, y in cadres(140, 360))`,
  };
}

export const differ = (values: readonly unknown[]): boolean =>
  new Set(values.filter((value) => value !== undefined)).size > 1;

export function fixed(subject: Text, got: Text, check?: string): Flaw {
  const expected = text('un tirage au hasard', 'a random draw');
  return { kind: 'fixed', subject, got, expected, ...(check && { check }) };
}

export const changes = (expression: string): string =>
  `len({frozenset(${expression}) for _ in range(20) if dessine()}) > 1`;

/** Over many ground floors, the door must not keep one place. */
export function judgeDoorPlaces(scenes: readonly Scene[]): Flaw | undefined {
  const places = scenes.map(({ walls: [wall], openings: [door] }) =>
    Math.round(door.left - wall.left),
  );
  if (differ(places)) return undefined;
  return {
    ...fixed(
      DOOR,
      text('porte toujours à la même place', 'door always in the same place'),
      changes('cadres(30, 50)'),
    ),
    found: scenes.at(-1)?.openings[0],
    review: text(
      'le dessin est juste, mais la porte n’est pas placée au hasard.',
      'the drawing is right, but the door is not placed at random.',
    ),
  };
}

/** Over many streets, heights and colours must change from building to building and from call to call. */
export function judgeVariety(scenes: readonly Scene[]): Flaw | undefined {
  const heights = scenes.map(({ walls }) => walls.map(levelsOf));
  const colours = scenes.map((scene) =>
    scene.walls.map((wall) => (levelsOf(wall) > 1 ? upperColour(scene, wall) : undefined)),
  );
  const overCalls = (streets: unknown[][]): boolean =>
    streets[0].some((_, place) => differ(streets.map((street) => street[place])));
  if (!overCalls(heights)) {
    return fixed(
      BUILDING,
      text('mêmes hauteurs à chaque appel', 'same heights at every call'),
      changes('cadres(140, 60)'),
    );
  }
  if (!heights.some(differ)) {
    const check = 'any(len(cadres(30, 30)) % 4 for _ in range(20) if dessine())';
    return fixed(
      BUILDING,
      text('même hauteur pour les quatre immeubles', 'same height for all four buildings'),
      check,
    );
  }
  if (!overCalls(colours)) {
    return fixed(
      BUILDING,
      text('mêmes couleurs à chaque appel', 'same colours at every call'),
      changes('couleur for _, couleur, _ in traces()'),
    );
  }
  if (!colours.some(differ)) {
    return fixed(
      BUILDING,
      text('même couleur pour les quatre immeubles', 'same colour for all four buildings'),
    );
  }
  if (![1, MOST_LEVELS].every((levels) => heights.flat().includes(levels))) {
    scenes
      .at(-1)
      ?.doubts.push(
        text(
          'le nombre d’étages ne va pas de 0 à 4.',
          'the number of floors does not range from 0 to 4.',
        ),
      );
  }
  return undefined;
}
