// The roof and the ground: each may be a thick line or a rectangle.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { Box, near, nearest, SLACK } from './box';
import { about, absent, bonus, figure, GROUND, misplaced, ROOF, type Flaw } from './flaw';
import { follows, upward } from './paint';
import type { Scene } from './scene';

const WIDTH = SIZES.building.width;
const ROOF_THICKNESS = SIZES.flatRoof.height;
const GROUND_THICKNESS = SIZES.ground.thickness;
const WIDEST_ROOF = 2 * WIDTH;
const SHORTEST_GROUND = 2 * WIDTH;

export function thickness(subject: Text, found: Box, wanted: Box): Flaw {
  const got = about(
    subject,
    `d’épaisseur ${figure(found.height)}`,
    `${figure(found.height)} thick`,
  );
  return { kind: 'size', found, wanted, got, expected: text(String(wanted.height)) };
}

export function length(subject: Text, found: Box, wanted: Box, expected: Text): Flaw {
  const got = about(subject, `de longueur ${figure(found.width)}`, `${figure(found.width)} long`);
  return { kind: 'size', found, wanted, got, expected };
}

const aBand = ({ height }: Box): Text =>
  text(`une bande horizontale d’épaisseur ${height}`, `a horizontal band ${height} thick`);

/** `toit`: it covers the top of a wall, at y, and overhangs it as it likes. */
export function judgeRoof(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = Box.standing(x, y, { width: WIDTH, height: ROOF_THICKNESS });
  // Neighbours of one height may share a roof.
  const isShared = scene.grounds.length > 0;
  const bands = scene.bands();
  const fits = bands.filter(
    (band) =>
      near(band.height, ROOF_THICKNESS) &&
      band.left <= wanted.left + SLACK &&
      band.right >= wanted.right - SLACK &&
      (isShared || band.width <= WIDEST_ROOF) &&
      band.bottom <= y + 1 &&
      band.top >= y - SLACK,
  );
  const roof = nearest(fits, wanted) ?? gable(scene, x, y);
  if (roof) {
    scene.roofs.push(roof);
    const isSeated = ({ bottom }: Box): boolean =>
      near(bottom, y, 1) || near(bottom, y - ROOF_THICKNESS / 2, 1);
    if (fits.length === 0) scene.doubts.push(bonus(text('toit en triangle', 'triangular roof')));
    else if (!fits.some(isSeated) || (!isShared && !near(roof.middle, x, 1)))
      scene.doubt(
        'le toit est décalé ou enfoncé dans le mur.',
        'the roof is off centre or sunk into the wall.',
      );
    return undefined;
  }
  // A wall is no attempt at a roof. Nor is a thin line, if it may be an edge of something else.
  const thick = bands.filter(
    ({ height, width }) =>
      height > GROUND_THICKNESS + 1 &&
      width > WIDTH / 2 &&
      (height < 30 || scene.walls.length === 0),
  );
  const attempts = thick.length > 0 || scene.walls.length > 0 ? thick : bands;
  const check = `any(g <= ${wanted.left} and d >= ${wanted.right} and h - b == 10 and ${y - 5} <= b <= ${y} for g, d, b, h in bandes())`;
  return { ...roofFlaw(nearest(attempts, wanted), wanted), check };
}

function roofFlaw(found: Box | undefined, wanted: Box): Flaw {
  if (!found) return absent(ROOF, wanted, aBand(wanted));
  if (!near(found.height, ROOF_THICKNESS)) return thickness(ROOF, found, wanted);
  if (found.width >= WIDTH - SLACK && found.width <= WIDEST_ROOF)
    return misplaced(ROOF, found, wanted);
  const expected = text(`de ${WIDTH} à ${WIDEST_ROOF}`, `${WIDTH} to ${WIDEST_ROOF}`);
  return length(ROOF, found, wanted, expected);
}

/** Two slopes that meet above x, from either side of the wall. Angles are often rounded. */
function gable({ paint }: Scene, x: number, y: number): Box | undefined {
  const slopes = paint.segments
    .filter((segment) => !follows(segment, 0))
    .map(upward)
    .filter(([foot, ridge]) => near(foot[1], y, 3) && near(ridge[0], x, 3) && ridge[1] > y + 10);
  const left = slopes.find(([foot]) => foot[0] <= x - WIDTH / 2 + 3);
  const right = slopes.find(([foot]) => foot[0] >= x + WIDTH / 2 - 3);
  return left && right && new Box(left[0][0], right[0][0], y, left[1][1]);
}

const isLong = (band: Box): boolean => band.width >= SHORTEST_GROUND;
const isLevel = (band: Box, y: number): boolean => band.holds([band.middle, y]);
export const isGround = (band: Box, y: number): boolean => isLong(band) && isLevel(band, y);

/** `sol`: a long line at y. */
export function judgeGround(scene: Scene, y: number): Flaw | undefined {
  const bands = scene.bands().toSorted((a, b) => b.width - a.width);
  const ground = bands.find((band) => isGround(band, y) && near(band.height, GROUND_THICKNESS));
  if (!ground) {
    const found = bands.find((band) => isLong(band) || scene.walls.length === 0);
    const check = `any(d - g >= ${SHORTEST_GROUND} and h - b == 3 and b <= ${y} <= h for g, d, b, h in bandes())`;
    return { ...groundFlaw(found, y), check };
  }
  scene.grounds.push(ground);
  if (ground.width < 4 * WIDTH)
    scene.doubt(
      'le sol est plus court que quatre immeubles.',
      'the ground is shorter than four buildings.',
    );
  return undefined;
}

function groundFlaw(found: Box | undefined, y: number): Flaw {
  const size = {
    width: found && isLong(found) ? found.width : 4 * WIDTH,
    height: GROUND_THICKNESS,
  };
  const wanted = Box.standing(found?.middle ?? 0, y - GROUND_THICKNESS / 2, size);
  if (!found) return absent(GROUND, wanted, aBand(wanted));
  if (!isLevel(found, y)) {
    const at = `y = ${figure((found.bottom + found.top) / 2)}`;
    const got = about(GROUND, `en ${at}`, `at ${at}`);
    return { kind: 'place', got, expected: text(`y = ${y}`), found, wanted };
  }
  const room = text('de quoi porter quatre immeubles', 'room for four buildings');
  if (!isLong(found)) return length(GROUND, found, wanted, room);
  const road = text(
    'le sol est une surface, et non un trait.',
    'the ground is an area, not a line.',
  );
  return {
    ...thickness(GROUND, found, wanted),
    ...(found.height > ROOF_THICKNESS && { review: road }),
  };
}
