// One level, or the whole front of a building.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { range } from '../range';
import { grown, heightOf, holds, isSame, middleOf, near, nearest, standing, type Box } from './box';
import { counted, difference, isDrawn, LEVEL, WALL, type Flaw } from './flaw';
import { judgeOpenings } from './openings';
import { follows, type Scene } from './scene';

const WIDTH = SIZES.building.width;
export const STOREY = SIZES.floor.height;

export const wallAt = (x: number, y: number, levels = 1): Box =>
  standing(x, y, { width: WIDTH, height: levels * STOREY });

export const levelsOf = (wall: Box): number => Math.round(heightOf(wall) / STOREY);

/** The rectangles as wide as a building and a whole number of levels high, standing at y. */
export function wallsOn(scene: Scene, y: number): Box[] {
  return scene
    .boxes([WIDTH, WIDTH], [STOREY, Infinity])
    .filter((box) => near(box.bottom, y) && near(heightOf(box), levelsOf(box) * STOREY));
}

/** Why the wanted wall is not there. */
export function missingWall(scene: Scene, wanted: Box): Flaw {
  const large = scene.boxes([WIDTH / 3, Infinity], [STOREY / 3, Infinity]);
  return { ...difference(WALL, nearest(large, wanted), wanted), check: isDrawn(wanted) };
}

/** `etage`: a wall of the given colour with three windows. */
export function judgeFloor(scene: Scene, wall: Box, colour: string): Flaw | undefined {
  if (!wallsOn(scene, wall.bottom).some((box) => isSame(box, wall)))
    return missingWall(scene, wall);
  scene.walls.push(wall);
  return judgeOpenings(scene, wall, false) ?? judgeColour(scene, wall, colour);
}

/** `rdc`: its fill is free. It has no colour to go by, so it may even leave its wall to `facade`. */
export function judgeGroundFloor(scene: Scene, wall: Box): Flaw | undefined {
  const hasWall = wallsOn(scene, wall.bottom).some((box) => isSame(box, wall));
  const flaw = judgeOpenings(scene, wall, true);
  scene.walls.push(wall);
  if (hasWall) return flaw;
  const isBare = scene
    .points()
    .every((point) => scene.openings.some((box) => holds(grown(box, 6), point)));
  if (flaw ?? !isBare) return missingWall(scene, wall);
  scene.doubts.push(
    text(
      'la porte et les fenêtres sont tracées sans leur mur.',
      'the door and the windows are drawn without their wall.',
    ),
  );
  return undefined;
}

/** `facade`: one wall, with or without lines between its levels. Without a colour, any one will do. */
export function judgeFacade(scene: Scene, wall: Box, colour?: string): Flaw | undefined {
  const [x, y, levels] = [middleOf(wall), wall.bottom, levelsOf(wall)];
  const here = wallsOn(scene, y).filter((box) => near(middleOf(box), x));
  const drawn = Math.max(0, ...here.map(levelsOf));
  if (drawn === 0) return missingWall(scene, wallAt(x, y));
  if (drawn !== levels) {
    const { fr, en } = counted(drawn, LEVEL);
    return {
      kind: 'levels',
      subject: WALL,
      got: text(`${fr} avec le rez-de-chaussée`, `${en} with the ground floor`),
      expected: text(String(levels)),
      found: wallAt(x, y, drawn),
      wanted: wall,
      check: `${isDrawn(wall)} and not ${isDrawn(wallAt(x, y, levels + 1))}`,
    };
  }
  scene.walls.push(wall);
  for (const index of range(levels)) {
    const level = wallAt(x, y + index * STOREY);
    const flaw = judgeOpenings(scene, level, index === 0);
    if (flaw) return flaw;
  }
  for (const index of range(levels).slice(1)) {
    const flaw = judgeColour(
      scene,
      wallAt(x, y + index * STOREY),
      colour ?? upperColour(scene, wall),
    );
    if (flaw) return flaw;
  }
  const isHeavy = scene.paint.strokes.some(
    (stroke) => stroke.width >= 8 && follows(stroke, 1) && near(stroke.from[0], wall.left),
  );
  if (isHeavy)
    scene.doubts.push(
      text(
        'les murs sont tracés d’un trait très épais.',
        'the walls are drawn with a very thick pen.',
      ),
    );
  return undefined;
}

/** The colour of the first floor, which is the building's. */
export const upperColour = (scene: Scene, wall: Box): string =>
  colourOf(scene, wallAt(middleOf(wall), wall.bottom + STOREY));

/** The commonest colour between the openings, sampled off the whole numbers where lines run. */
function colourOf({ paint, openings }: Scene, level: Box): string {
  const colours = range(40)
    .map(
      (n) =>
        [level.left + 3.7 + (n % 10) * 14.7, level.bottom + 6.7 + Math.floor(n / 10) * 15] as const,
    )
    .filter((point) => !openings.some((box) => holds(box, point)))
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
  const { fr, en } = subject;
  const [got, expected] = [colour, wanted].map(components);
  // Dividing by 256, or rounding r / 255 to two decimals, gives the same colour to the eye.
  if (got.every((part, index) => near(part, expected[index], 2))) return undefined;
  return {
    kind: 'colour',
    subject,
    got: colour
      ? text(`${fr} de couleur (${got.join(', ')})`, `${en} of colour (${got.join(', ')})`)
      : text(`${fr} sans couleur`, `${en} with no colour`),
    expected: wanted ? text(`(${expected.join(', ')})`) : text('un mur colorié', 'a painted wall'),
    found,
    ...(wanted && { check: `"${wanted}" in [couleur for _, couleur, _ in traces()]` }),
  };
}
