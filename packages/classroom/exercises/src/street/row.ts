// The whole street, and what chance must change from one drawing to the next.
import { text } from '@nsi/grader';
import { judgeGround, judgeRoof } from './bands';
import { apart, Box, near } from './box';
import { BUILDING, changes, DOOR, firstFlaw, fixed, miscount, wrongLevels } from './flaw';
import type { Flaw } from './flaw';
import { Scene } from './scene';
import { judgeFacade, levelsOf, missingWall, upperColour, wallAt, wallsOn } from './walls';

const BUILDINGS = 4;
const MOST_LEVELS = 5;

/** `randomstreet`: four whole buildings, anywhere along the ground. */
export function judgeStreet(scene: Scene, y: number): Flaw | undefined {
  const walls = apart(wallsOn(scene, y));
  if (walls.length !== BUILDINGS) return wrongRow(scene, walls, y);
  const flaw =
    firstFlaw(walls, (wall) => judgeFacade(scene, wall) ?? tooHigh(wall)) ??
    judgeGround(scene, y) ??
    firstFlaw(walls, (wall) => judgeRoof(scene, wall.middle, wall.top));
  if (flaw) return flaw;
  const [{ left, right }] = scene.grounds;
  if (walls.some((wall) => wall.middle < left || wall.middle > right)) {
    scene.doubt('un immeuble est hors du sol.', 'a building is off the ground.');
  }
  return undefined;
}

function wrongRow(scene: Scene, walls: readonly Box[], y: number): Flaw {
  const check = `sum(y == ${y} for x, y in cadres(30, 50)) == ${BUILDINGS}`;
  const all = wallsOn(new Scene(scene.drawing, true), y);
  const covered = all.find((a) => all.some((b) => a.overlaps(b) && !near(a.left, b.left)));
  if (covered && walls.length < BUILDINGS) {
    return {
      kind: 'overlap',
      got: text('immeubles qui se chevauchent', 'buildings that overlap'),
      expected: text('quatre immeubles côte à côte', 'four buildings side by side'),
      found: covered,
      // Four buildings make six pairs.
      check: `sum(x - a >= 140 and b == y == ${y} for a, b in cadres(140, 60) for x, y in cadres(140, 60)) == 6`,
    };
  }
  const found = Box.around(walls.flatMap(({ corners }) => corners));
  if (walls.length > 0) return { ...miscount(BUILDING, walls.length, BUILDINGS), found, check };
  // Where the buildings stand is free, so the lowest wall is only compared with one beneath it.
  const lowest = scene.boxes([100, 200], [40, 80]).toSorted((a, b) => a.bottom - b.bottom);
  return { ...missingWall(scene, wallAt(lowest.at(0)?.middle ?? 0, y)), check };
}

export function tooHigh(wall: Box): Flaw | undefined {
  if (levelsOf(wall) <= MOST_LEVELS) return undefined;
  const expected = text(`${MOST_LEVELS} au plus`, `${MOST_LEVELS} at most`);
  const wanted = wallAt(wall.middle, wall.bottom, MOST_LEVELS);
  const check = `not any(y == ${wall.bottom} for x, y in cadres(140, 360))`;
  return { ...wrongLevels(levelsOf(wall), expected, wall, wanted), check };
}

export const differ = (values: readonly unknown[]): boolean =>
  new Set(values.filter((value) => value !== undefined)).size > 1;

/** Over many ground floors, the door must not keep one place. */
export function judgeDoorPlaces(scenes: readonly Scene[]): Flaw | undefined {
  const places = scenes.map(({ walls: [wall], openings: [door] }) =>
    Math.round(door.left - wall.left),
  );
  if (differ(places)) return undefined;
  const got = text('porte toujours à la même place', 'door always in the same place');
  return {
    ...fixed(got, changes('cadres(30, 50)')),
    subject: DOOR,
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
    const got = text('mêmes hauteurs à chaque appel', 'same heights at every call');
    return fixed(got, changes('cadres(140, 60)'));
  }
  if (!heights.some(differ)) {
    const got = text(
      'même hauteur pour les quatre immeubles',
      'same height for all four buildings',
    );
    return fixed(got, 'any(len(cadres(30, 30)) % 4 for _ in range(20) if dessine())');
  }
  if (!overCalls(colours)) {
    const got = text('mêmes couleurs à chaque appel', 'same colours at every call');
    return fixed(got, changes('couleur for _, couleur, _ in traces()'));
  }
  if (!colours.some(differ))
    return fixed(
      text('même couleur pour les quatre immeubles', 'same colour for all four buildings'),
    );
  doubtHeights(scenes);
  return undefined;
}

/** Over many drawings, the lowest and the highest building should both come. */
export function doubtHeights(scenes: readonly Scene[]): void {
  const heights = scenes.flatMap(({ walls }) => walls.map(levelsOf));
  if (heights.includes(1) && heights.includes(MOST_LEVELS)) return;
  scenes[scenes.length - 1].doubt(
    'le nombre d’étages ne va pas de 0 à 4.',
    'the number of floors does not range from 0 to 4.',
  );
}
