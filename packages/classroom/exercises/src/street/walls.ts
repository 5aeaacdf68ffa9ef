// One level, or the whole front of a building.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import type { Point } from '@nsi/turtle';
import { range } from '../range';
import { Box, near, nearest } from './box';
import { about, difference, firstFlaw, isDrawn, WALL, wrongLevels, type Flaw } from './flaw';
import { judgeOpenings } from './openings';
import { follows } from './paint';
import type { Scene } from './scene';

const WIDTH = SIZES.building.width;
export const STOREY = SIZES.floor.height;

export const wallAt = (x: number, y: number, levels = 1): Box =>
  Box.standing(x, y, { width: WIDTH, height: levels * STOREY });

export const levelsOf = (wall: Box): number => Math.round(wall.height / STOREY);

/** From the ground floor up. */
export const levelsIn = (wall: Box): Box[] =>
  range(levelsOf(wall)).map((index) => wallAt(wall.middle, wall.bottom + index * STOREY));

/** The rectangles as wide as a building and a whole number of levels high, standing at y. */
export function wallsOn(scene: Scene, y: number): Box[] {
  return scene
    .boxes([WIDTH, WIDTH], [STOREY, Infinity])
    .filter((box) => near(box.bottom, y) && near(box.height, levelsOf(box) * STOREY));
}

export const hasWall = (scene: Scene, wall: Box): boolean =>
  wallsOn(scene, wall.bottom).some((box) => box.isSame(wall));

/** How many levels the tallest wall at this place has, or 0. */
export function levelsAt(scene: Scene, x: number, y: number): number {
  return Math.max(0, ...wallsOn(scene, y).map((box) => (near(box.middle, x) ? levelsOf(box) : 0)));
}

/** Why the wanted wall is not there. */
export function missingWall(scene: Scene, wanted: Box): Flaw {
  const large = scene.boxes([WIDTH / 3, Infinity], [STOREY / 3, Infinity]);
  return { ...difference(WALL, nearest(large, wanted), wanted), check: isDrawn(wanted) };
}

/** `etage`: a wall of the given colour with three windows. */
export function judgeFloor(scene: Scene, wall: Box, colour: string): Flaw | undefined {
  if (!hasWall(scene, wall)) return missingWall(scene, wall);
  scene.walls.push(wall);
  return judgeOpenings(scene, wall, false) ?? judgeColour(scene, wall, colour);
}

/** `rdc`: its fill is free. It has no colour to go by, so it may even leave its wall to `facade`. */
export function judgeGroundFloor(scene: Scene, wall: Box): Flaw | undefined {
  const flaw = judgeOpenings(scene, wall, true);
  scene.walls.push(wall);
  if (hasWall(scene, wall)) return flaw;
  const isBare = scene
    .points()
    .every((point) => scene.openings.some((box) => box.grown(6).holds(point)));
  if (flaw ?? !isBare) return missingWall(scene, wall);
  scene.doubt(
    'la porte et les fenêtres sont tracées sans leur mur.',
    'the door and the windows are drawn without their wall.',
  );
  return undefined;
}

/** `facade`: one wall, with or without lines between its levels. Without a colour, any one will do. */
export function judgeFacade(scene: Scene, wall: Box, colour?: string): Flaw | undefined {
  const [x, y, levels] = [wall.middle, wall.bottom, levelsOf(wall)];
  const drawn = levelsAt(scene, x, y);
  if (drawn === 0) return missingWall(scene, wallAt(x, y));
  if (drawn !== levels) {
    const check = `${isDrawn(wall)} and not ${isDrawn(wallAt(x, y, levels + 1))}`;
    return { ...wrongLevels(drawn, text(String(levels)), wallAt(x, y, drawn), wall), check };
  }
  scene.walls.push(wall);
  const [entrance, ...floors] = levelsIn(wall);
  const flaw =
    judgeOpenings(scene, entrance, true) ??
    firstFlaw(floors, (level) => judgeOpenings(scene, level, false)) ??
    firstFlaw(floors, (level) => judgeColour(scene, level, colour ?? upperColour(scene, wall)));
  if (flaw) return flaw;
  const isHeavy = scene.paint.strokes.some(
    (stroke) => stroke.width >= 8 && follows(stroke, 1) && near(stroke.from[0], wall.left),
  );
  if (isHeavy)
    scene.doubt(
      'les murs sont tracés d’un trait très épais.',
      'the walls are drawn with a very thick pen.',
    );
  return undefined;
}

/** The colour of the first floor, which is the building's. */
export const upperColour = (scene: Scene, wall: Box): string =>
  colourOf(scene, wallAt(wall.middle, wall.bottom + STOREY));

/** The commonest colour between the openings, sampled off the whole numbers where lines run. */
function colourOf({ paint, openings }: Scene, level: Box): string {
  const [x, y] = [level.left + 3.7, level.bottom + 6.7];
  const colours = range(40)
    .map((n): Point => [x + (n % 10) * 14.7, y + Math.floor(n / 10) * 15])
    .filter((point) => !openings.some((box) => box.holds(point)))
    .map((point) => paint.colourAt(point));
  return commonest(colours);
}

export function commonest(colours: readonly string[]): string {
  const votes = (colour: string): number => colours.filter((other) => other === colour).length;
  return [...new Set(colours)].sort((a, b) => votes(b) - votes(a)).at(0) ?? '';
}

export const components = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function judgeColour(scene: Scene, level: Box, wanted: string): Flaw | undefined {
  return wrongColour(WALL, level, colourOf(scene, level), wanted);
}

export function wrongColour(
  subject: Text,
  found: Box,
  colour: string,
  wanted: string,
): Flaw | undefined {
  const [got, expected] = [colour, wanted].map(components);
  // Dividing by 256, or rounding r / 255 to two decimals, gives the same colour to the eye.
  if (got.every((part, index) => near(part, expected[index], 2))) return undefined;
  return {
    kind: 'colour',
    got: colour
      ? about(subject, `de couleur (${got.join(', ')})`, `of colour (${got.join(', ')})`)
      : about(subject, 'sans couleur', 'with no colour'),
    expected: wanted ? text(`(${expected.join(', ')})`) : text('un mur colorié', 'a painted wall'),
    found,
    ...(wanted && { check: `"${wanted}" in [couleur for _, couleur, _ in traces()]` }),
  };
}
