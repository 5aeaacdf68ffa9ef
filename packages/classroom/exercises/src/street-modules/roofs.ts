// The triangular roof and the flat one.
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import type { Point } from '@nsi/turtle';
import { length, thickness } from '../street/bands';
import { Box, near, nearest, SLACK } from '../street/box';
import { absent, difference, misplaced, pair, ROOF, sizeText, type Flaw } from '../street/flaw';
import { follows, upward } from '../street/paint';
import type { Scene } from '../street/scene';
import { commonest, components, wrongColour } from '../street/walls';

const { triangularRoof: GABLE, flatRoof, building } = SIZES;
const WIDEST = 170;
const DEEPEST = 5;
/** How far a corner may be from its place, as angles are rounded: unseen, doubtful, and wrong but close. */
const [EXACT, ROUGH, CLOSE] = [1.5, 3, 8];
const DARK = 70;
const TRIANGULAR = text('toit en triangle', 'triangular roof');
const INEXACT = text(
  'le triangle n’a qu’à peu près les dimensions demandées.',
  'the triangle is only roughly of the size asked for.',
);

/** Judges a roof that is centred on x and stands at y. */
export type RoofJudge = (scene: Scene, x: number, y: number) => Flaw | undefined;

/** Its left foot, its ridge and its right foot. */
type Triangle = readonly Point[];

const triangleIn = ({ left, right, bottom, top }: Box, ridge: number): Triangle => [
  [left, bottom],
  [ridge, top],
  [right, bottom],
];

/** Two slopes in sight that meet. */
function gables({ paint }: Scene): Triangle[] {
  const slopes = paint.segments
    .filter((segment) => Math.abs(segment.from[0] - segment.to[0]) > GABLE.width / 8)
    .filter((segment) => !follows(segment, 0) && paint.inSight(segment).length > 0)
    .map(upward);
  return slopes.flatMap(([left, ridge]) =>
    slopes
      .filter(
        ([right, top]) =>
          left[0] < ridge[0] &&
          ridge[0] < right[0] &&
          near(top[0], ridge[0], ROUGH) &&
          near(top[1], ridge[1], ROUGH) &&
          near(left[1], right[1], 2 * CLOSE),
      )
      .map(([right]) => [left, ridge, right]),
  );
}

/** The outline of all the ink above y, if it has a peak: hatching draws no slope. */
function hatched(scene: Scene, y: number): Triangle | undefined {
  const above = scene.points().filter((point) => point[1] > y + SLACK);
  const box = Box.around(above);
  const peak = Box.around(above.filter((point) => near(point[1], box.top)));
  if (above.length === 0 || peak.width > CLOSE || box.height < GABLE.height / 2) return undefined;
  return triangleIn(box, peak.middle);
}

/** `toit1`: a black triangle. */
export const judgeGable: RoofJudge = (scene, x, y) => {
  const wanted = Box.standing(x, y, GABLE);
  const corners = triangleIn(wanted, x);
  const gapOf = (triangle: Triangle): number =>
    Math.max(
      ...triangle.flatMap(([u, v], at) => [u - corners[at][0], v - corners[at][1]]).map(Math.abs),
    );
  const drawn = gables(scene).sort((a, b) => gapOf(a) - gapOf(b));
  const triangle = drawn.at(0) ?? hatched(scene, y);
  const check = `any(abs(x - ${x}) <= 3 and abs(y - ${y} - 40) % 60 <= 3 for points, _, _ in traces() for x, y in points)`;
  if (!triangle) {
    const expected = text(
      `un triangle de ${sizeText(wanted)}`,
      `a triangle of ${sizeText(wanted)}`,
    );
    return { ...absent(TRIANGULAR, wanted, expected), check };
  }
  const [found, gap] = [Box.around(triangle), gapOf(triangle)];
  if (gap > ROUGH)
    return { ...gableFlaw(triangle, wanted), check, ...(gap <= CLOSE && { review: INEXACT }) };
  scene.roofs.push(found);
  if (gap > EXACT) scene.doubts.push(INEXACT);
  const half: Point[] = [
    [55, 5],
    [28, 6],
    [20, 20],
  ];
  const inside = [...half.map(([dx, dy]) => [-dx, dy]), [0, 8], [0, 30], ...half.toReversed()];
  const colour = commonest(
    inside.map(([dx, dy]) => scene.paint.colourAt([x + dx + 0.3, y + dy + 0.3])),
  );
  if (components(colour).every((part) => part <= DARK)) return undefined;
  const flaw = wrongColour(ROOF, found, colour, '#000000');
  const isBlack = 'any(e == 0 and c in ("black", "#000000") for _, c, e in traces())';
  return flaw && { ...flaw, expected: text('un toit noir', 'a black roof'), check: isBlack };
};

/** A roof that is nearly centred is told of its height. */
function astray(found: Box, wanted: Box): Flaw {
  const isCentred = near(found.middle, wanted.middle, ROUGH);
  return misplaced(
    ROOF,
    found,
    isCentred ? Box.standing(found.middle, wanted.bottom, wanted) : wanted,
  );
}

function gableFlaw(triangle: Triangle, wanted: Box): Flaw {
  const found = Box.around(triangle);
  const isSized = near(found.width, GABLE.width, ROUGH) && near(found.height, GABLE.height, ROUGH);
  if (!isSized) return difference(ROOF, found, wanted);
  if (!near(found.middle, wanted.middle, ROUGH) || !near(found.bottom, wanted.bottom, EXACT))
    return astray(found, wanted);
  const [at, expected] = [pair(...triangle[1]), text(pair(wanted.middle, wanted.top))];
  const got = text(`toit dont le sommet est en ${at}`, `roof with its ridge at ${at}`);
  return { kind: 'size', got, expected, found, wanted };
}

/** `toit2`: a thick line or a rectangle, whose corners may be rounded. */
export const judgeFlatRoof: RoofJudge = (scene, x, y) => {
  const { height } = flatRoof;
  const { paint } = scene;
  const wanted = Box.standing(x, y, { width: building.width, height });
  const bands = [...scene.bands(), ...paint.slabs(3)].filter(
    (band) => band.width > building.width / 2,
  );
  // A line's round ends may be counted in its length, or not.
  const widest = WIDEST + (paint.strokes.some(({ width }) => near(width, height)) ? height : 0);
  const isThick = (band: Box): boolean => near(band.height, height);
  const isLong = (band: Box): boolean =>
    band.width >= building.width - SLACK && band.width <= widest + SLACK;
  const fits = bands.filter(
    (band) =>
      isThick(band) &&
      isLong(band) &&
      near(band.middle, x, DEEPEST) &&
      band.bottom >= y - DEEPEST - SLACK &&
      band.bottom <= y + 1,
  );
  const roof = nearest(fits, wanted);
  // Drawn with a thick pen, a triangle has such a line for its base.
  const gable = gables(scene)
    .map((triangle) => Box.around(triangle))
    .find((box) => box.width > building.width / 2 && box.top > y);
  if (gable) {
    const expected = text('un toit plat', 'a flat roof');
    return { kind: 'absent', got: TRIANGULAR, expected, found: gable, wanted };
  }
  if (roof) {
    scene.roofs.push(roof);
    if (!near(roof.middle, x, EXACT))
      scene.doubt('le toit est un peu décalé.', 'the roof is a little off centre.');
    return undefined;
  }
  // The lines of a wall are no attempt at a roof, and nor is the wall.
  const attempts = bands.filter(
    (band) => scene.walls.length === 0 || (band.height > 4 && band.height < 30),
  );
  const found = nearest(attempts, wanted);
  const check = `any(140 <= d - g <= 180 and abs(g + d - ${2 * x}) <= 2 and h - b == 10 and (b - ${y - DEEPEST}) % 60 <= 5 for g, d, b, h in bandes())`;
  if (!found) {
    const expected = text('un toit posé à cette hauteur', 'a roof standing at this height');
    return { ...absent(ROOF, wanted, expected), check };
  }
  if (!isThick(found)) return { ...thickness(ROOF, found, wanted), check };
  if (!isLong(found))
    return { ...length(ROOF, found, wanted, text('de 140 à 170', '140 to 170')), check };
  return { ...astray(found, wanted), check };
};

/** A roof of either kind. A fault is told of the kind that seems meant. */
export const judgeAnyRoof: RoofJudge = (scene, x, y) => {
  const flaw = judgeGable(scene, x, y);
  if (!flaw || scene.roofs.length > 0) return flaw;
  const other = judgeFlatRoof(scene, x, y);
  return other && (flaw.found ? flaw : other);
};
