// The roof and the ground: each may be a thick line or a rectangle.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { heightOf, middleOf, near, nearest, SLACK, standing, widthOf, type Box } from './box';
import { bonus, figure, GROUND, misplaced, ROOF, type Flaw } from './flaw';
import { follows, type Scene } from './scene';

const WIDTH = SIZES.building.width;
const ROOF_THICKNESS = SIZES.flatRoof.height;
const GROUND_THICKNESS = SIZES.ground.thickness;
const WIDEST_ROOF = 2 * WIDTH;
const SHORTEST_GROUND = 2 * WIDTH;

export function thickness(subject: Text, found: Box, wanted: Box): Flaw {
  const size = figure(heightOf(found));
  const got = text(`${subject.fr} d’épaisseur ${size}`, `${subject.en} ${size} thick`);
  return { kind: 'size', subject, found, wanted, got, expected: text(String(heightOf(wanted))) };
}

export function length(subject: Text, found: Box, wanted: Box, expected: Text): Flaw {
  const size = figure(widthOf(found));
  const got = text(`${subject.fr} de longueur ${size}`, `${subject.en} ${size} long`);
  return { kind: 'size', subject, found, wanted, got, expected };
}

function absent(subject: Text, wanted: Box): Flaw {
  const [got, size] = [text(`pas de ${subject.fr}`, `no ${subject.en}`), heightOf(wanted)];
  const expected = text(
    `une bande horizontale d’épaisseur ${size}`,
    `a horizontal band ${size} thick`,
  );
  return { kind: 'absent', subject, wanted, got, expected };
}

/** `toit`: it covers the top of a wall, at y, and overhangs it as it likes. */
export function judgeRoof(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = standing(x, y, { width: WIDTH, height: ROOF_THICKNESS });
  // Neighbours of one height may share a roof.
  const isShared = scene.grounds.length > 0;
  const bands = scene.bands();
  const fits = bands.filter(
    (band) =>
      near(heightOf(band), ROOF_THICKNESS) &&
      band.left <= wanted.left + SLACK &&
      band.right >= wanted.right - SLACK &&
      (isShared || widthOf(band) <= WIDEST_ROOF) &&
      band.bottom <= y + 1 &&
      band.top >= y - SLACK,
  );
  const roof = nearest(fits, wanted) ?? gable(scene, x, y);
  if (roof) {
    scene.roofs.push(roof);
    if (fits.length === 0) scene.doubts.push(bonus(text('toit en triangle', 'triangular roof')));
    else if (
      !fits.some(({ bottom }) => near(bottom, y, 1) || near(bottom, y - ROOF_THICKNESS / 2, 1)) ||
      (!isShared && !near(middleOf(roof), x, 1))
    ) {
      scene.doubts.push(
        text(
          'le toit est décalé ou enfoncé dans le mur.',
          'the roof is off centre or sunk into the wall.',
        ),
      );
    }
    return undefined;
  }
  // The thin lines of a wall are no attempt at a roof, and nor is the wall.
  const attempts = bands.filter(
    (band) =>
      scene.walls.length === 0 ||
      (heightOf(band) > GROUND_THICKNESS + 1 && heightOf(band) < 30 && widthOf(band) > WIDTH / 2),
  );
  const check = `any(g <= ${wanted.left} and d >= ${wanted.right} and h - b == 10 and ${y - 5} <= b <= ${y} for g, d, b, h in bandes())`;
  return { ...roofFlaw(nearest(attempts, wanted), wanted), check };
}

function roofFlaw(found: Box | undefined, wanted: Box): Flaw {
  if (!found) return absent(ROOF, wanted);
  if (!near(heightOf(found), ROOF_THICKNESS)) return thickness(ROOF, found, wanted);
  if (widthOf(found) >= WIDTH - SLACK && widthOf(found) <= WIDEST_ROOF)
    return misplaced(ROOF, found, wanted);
  return length(
    ROOF,
    found,
    wanted,
    text(`de ${WIDTH} à ${WIDEST_ROOF}`, `${WIDTH} to ${WIDEST_ROOF}`),
  );
}

/** Two slopes that meet above x, from either side of the wall. Angles are often rounded. */
function gable({ paint }: Scene, x: number, y: number): Box | undefined {
  const slopes = [...paint.strokes, ...paint.fills.flatMap(({ borders }) => borders)]
    .filter((segment) => !follows(segment, 0))
    .map(({ from, to }) => (from[1] < to[1] ? [from, to] : [to, from]))
    .filter(([foot, ridge]) => near(foot[1], y, 3) && near(ridge[0], x, 3) && ridge[1] > y + 10);
  const left = slopes.find(([foot]) => foot[0] <= x - WIDTH / 2 + 3);
  const right = slopes.find(([foot]) => foot[0] >= x + WIDTH / 2 - 3);
  return left && right && { left: left[0][0], right: right[0][0], bottom: y, top: left[1][1] };
}

/** `sol`: a long line at y. */
export function judgeGround(scene: Scene, y: number): Flaw | undefined {
  const isLong = (band: Box): boolean => widthOf(band) >= SHORTEST_GROUND;
  const isLevel = ({ bottom, top }: Box): boolean => bottom - SLACK <= y && y <= top + SLACK;
  const bands = scene.bands().toSorted((a, b) => widthOf(b) - widthOf(a));
  const ground = bands.find(
    (band) => isLong(band) && isLevel(band) && near(heightOf(band), GROUND_THICKNESS),
  );
  if (ground) {
    scene.grounds.push(ground);
    if (widthOf(ground) < 4 * WIDTH) {
      scene.doubts.push(
        text(
          'le sol est plus court que quatre immeubles.',
          'the ground is shorter than four buildings.',
        ),
      );
    }
    return undefined;
  }
  const found = bands.find((band) => isLong(band) || scene.walls.length === 0);
  const width = found && isLong(found) ? widthOf(found) : 4 * WIDTH;
  const wanted = standing(found ? middleOf(found) : 0, y - GROUND_THICKNESS / 2, {
    width,
    height: GROUND_THICKNESS,
  });
  const check = `any(d - g >= ${SHORTEST_GROUND} and h - b == 3 and b <= ${y} <= h for g, d, b, h in bandes())`;
  if (!found) return { ...absent(GROUND, wanted), check };
  if (!isLevel(found)) {
    const at = `y = ${figure((found.bottom + found.top) / 2)}`;
    const got = text(`sol en ${at}`, `ground at ${at}`);
    return {
      kind: 'place',
      subject: GROUND,
      got,
      expected: text(`y = ${y}`),
      found,
      wanted,
      check,
    };
  }
  if (!isLong(found)) {
    return {
      ...length(
        GROUND,
        found,
        wanted,
        text('de quoi porter quatre immeubles', 'room for four buildings'),
      ),
      check,
    };
  }
  const isRoad = heightOf(found) > ROOF_THICKNESS;
  const review = text(
    'le sol est une surface, et non un trait.',
    'the ground is an area, not a line.',
  );
  return { ...thickness(GROUND, found, wanted), check, ...(isRoad && { review }) };
}
