// The ground, a wall, a level and a whole building.
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { range } from '../range';
import { isGround, judgeGround as judgeThreeThick } from '../street/bands';
import { SLACK, type Box } from '../street/box';
import { changes, firstFlaw, fixed, WALL, type Flaw } from '../street/flaw';
import { judgeOpenings } from '../street/openings';
import { differ, doubtHeights, judgeDoorPlaces, tooHigh } from '../street/row';
import { Scene } from '../street/scene';
import {
  commonest,
  hasWall,
  levelsAt,
  levelsIn,
  levelsOf,
  missingWall,
  wallAt,
} from '../street/walls';
import { balconyOf, doorsOn, frenchWindows, judgeFill, judgeLeaf } from './openings';
import { judgeAnyRoof } from './roofs';

/** `sol`: a long line at y. Another thickness is for the teacher to judge. */
export function judgeGround(scene: Scene, y: number): Flaw | undefined {
  const flaw = judgeThreeThick(scene, y);
  const ground = flaw && scene.bands().find((band) => isGround(band, y));
  if (!ground) return flaw;
  scene.grounds.push(ground);
  scene.doubt('le sol n’a pas une épaisseur de 3.', 'the ground is not 3 thick.');
  return undefined;
}

/** A roof or a balcony may hide some of a wall's edge. Its colour tells whether it shows. */
const seenThrough = ({ drawing }: Scene): Scene => new Scene(drawing, true);

function judgeOutline(scene: Scene, wall: Box): Flaw | undefined {
  if (!hasWall(seenThrough(scene), wall)) return missingWall(scene, wall);
  scene.walls.push(wall);
  return undefined;
}

/** The wall's colours, clear of openings, their outlines and a sunk roof. Balconies leave little of it. */
function coloursOf({ paint, openings }: Scene, level: Box): string[] {
  const taken = openings
    .filter(({ top }) => top <= level.top + SLACK)
    .map((box) => (box.width < SIZES.balcony.width ? box.grown(3) : box));
  return [8.3, 30.3, 44.3, 51.3]
    .flatMap((y) => range(44).map((n) => [level.left + 3.3 + 3.1 * n, level.bottom + y] as const))
    .filter((point) => !taken.some((box) => box.holds(point)))
    .map((point) => paint.colourAt(point));
}

const judgePaint = (scene: Scene, level: Box, colour: string): Flaw | undefined =>
  judgeFill(WALL, level, coloursOf(scene, level), colour);

/** `facade`: a filled wall. */
export const judgeWall = (scene: Scene, wall: Box, colour: string): Flaw | undefined =>
  judgeOutline(scene, wall) ?? judgePaint(scene, wall, colour);

function judgeWindows(scene: Scene, level: Box): Flaw | undefined {
  const french = frenchWindows(scene).filter((box) => level.contains(box));
  scene.openings.push(...french.map(balconyOf));
  const flaw = judgeOpenings(scene, level, false, french);
  const { left, right, bottom, top } = level;
  const check = `len({x for x, y in cadres(30, 30) + cadres(30, 50) if ${left + 15} <= x <= ${right - 15} and ${bottom} <= y <= ${top - 30}}) == 3`;
  return flaw && { ...flaw, check };
}

function judgeEntrance(scene: Scene, level: Box): Flaw | undefined {
  const doors = doorsOn(scene, level.bottom).filter((box) =>
    level.contains(box.with({ top: box.bottom })),
  );
  return judgeOpenings(scene, level, true, doors);
}

/** `etage`: a wall with three windows of either kind. */
export const judgeFloor = (scene: Scene, wall: Box, colour: string): Flaw | undefined =>
  judgeOutline(scene, wall) ?? judgeWindows(scene, wall) ?? judgePaint(scene, wall, colour);

/** `rdc`: a wall with a door and two windows. */
export function judgeGroundFloor(
  scene: Scene,
  wall: Box,
  colour: string,
  door: string,
): Flaw | undefined {
  return (
    judgeOutline(scene, wall) ??
    judgeEntrance(scene, wall) ??
    judgePaint(scene, wall, colour) ??
    judgeLeaf(scene, scene.openings[0], door)
  );
}

/** The door must not keep one place. Its shape may change, so the pupil's test watches the windows. */
export function judgeOrder(scenes: readonly Scene[]): Flaw | undefined {
  const flaw = judgeDoorPlaces(scenes);
  return flaw && { ...flaw, check: changes('cadres(30, 30)') };
}

const colourOf = (scene: Scene, level: Box): string => commonest(coloursOf(scene, level));

/** `immeuble`: of any height and any one colour. */
export function judgeBuilding(scene: Scene, x: number, y: number): Flaw | undefined {
  const levels = levelsAt(seenThrough(scene), x, y);
  if (levels === 0) return missingWall(scene, wallAt(x, y));
  const wall = wallAt(x, y, levels);
  scene.walls.push(wall);
  const [entrance, ...floors] = levelsIn(wall);
  const flaw =
    tooHigh(wall) ??
    judgeEntrance(scene, entrance) ??
    firstFlaw(floors, (level) => judgeWindows(scene, level));
  if (flaw) return flaw;
  const [below, above = below] = [entrance, ...floors].map((level) => colourOf(scene, level));
  if (below !== above) {
    scene.doubt(
      'le rez-de-chaussée n’a pas la couleur des étages.',
      'the ground floor is not of the colour of the floors.',
    );
  }
  const paint =
    judgePaint(scene, entrance, below) ??
    firstFlaw(floors, (level) => judgePaint(scene, level, above));
  if (paint) return { ...paint, check: undefined };
  const roof = judgeAnyRoof(scene, x, wall.top);
  // The height changes from call to call, so the pupil's test measures it.
  const check = `all(0 <= max(h for _, _, _, h in bandes()) - max(y for x, y in cadres(140, 60)) - 65 <= 40 for _ in range(20) if dessine())`;
  return roof && { ...roof, check };
}

/** Over many buildings, the height and the colour must change. */
export function judgeVariety(scenes: readonly Scene[]): Flaw | undefined {
  const heights = scenes.map(({ walls: [wall] }) => levelsOf(wall));
  if (!differ(heights)) {
    const got = text('même hauteur à chaque appel', 'same height at every call');
    return fixed(got, changes('cadres(140, 60)'));
  }
  const tops = scenes.map((scene) => colourOf(scene, levelsIn(scene.walls[0]).reverse()[0]));
  if (!differ(tops)) {
    return fixed(text('même couleur à chaque appel', 'same colour at every call'));
  }
  doubtHeights(scenes);
  return undefined;
}
