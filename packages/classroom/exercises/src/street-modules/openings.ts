// Doors of two shapes, and windows of two kinds.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { range } from '../range';
import {
  around,
  grown,
  contains,
  heightOf,
  holds,
  middleOf,
  near,
  nearest,
  SLACK,
  standing,
  widthOf,
  type Box,
} from '../street/box';
import { difference, DOOR, figure, isDrawn, WINDOW, type Flaw } from '../street/flaw';
import { anyBox, judgeWindow as judgeAnyWindow, roundDoors, sized } from '../street/openings';
import { follows, spans, type Scene } from '../street/scene';
import { commonest, wrongColour } from '../street/walls';

const { door: DOOR_SIZE, window: WINDOW_SIZE, frenchWindow: FRENCH, floor } = SIZES;
const FRENCH_WINDOW = text('porte-fenêtre', 'French window');
const HIGHEST_DOOR = 55;
/** An arch is a polygon, whose top may miss that of the circle. */
const ROUNDING = 1.5;
const BALCONY = { width: 80, height: 50, drop: 10 };

/** `fenetre`: the square one. */
export function judgeWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const french = frenchWindows(scene).find((box) => near(middleOf(box), x) && near(box.bottom, y));
  const isTall = french && sized(scene, FRENCH).length > 0;
  if (!isTall) return judgeAnyWindow(scene, x, y);
  const wanted = standing(x, y + WINDOW_SIZE.sill, WINDOW_SIZE);
  const review = text('c’est peut-être une fenêtre ornée.', 'it may be an ornate window.');
  return { ...difference(WINDOW, french, wanted), review };
}

/** Rectangles of 30 × 50, whose lower part may be hidden behind a balcony. */
export function frenchWindows(scene: Scene): Box[] {
  const { width, height } = FRENCH;
  const panes = scene.boxes([width, width], [10, height - 1]);
  const hidden = panes.flatMap((pane) => {
    const whole = { ...pane, bottom: pane.top - height };
    const isCut = scene.verticals.some(
      ({ at, start }) => near(at, pane.left) && near(start, pane.bottom),
    );
    const isBehind = (balcony: Box): boolean =>
      contains(balcony, { ...whole, top: pane.bottom }) &&
      near(balcony.top, pane.bottom) &&
      (isCut ? balcony.bottom >= whole.bottom - BALCONY.drop : near(balcony.bottom, whole.bottom));
    // Neighbouring balconies may merge into one.
    return scene.boxes([width, Infinity], [5, BALCONY.height]).some(isBehind) ? [whole] : [];
  });
  return [...sized(scene, FRENCH), ...hidden];
}

/** Where any ink is the window's balcony. */
export const balconyOf = (window: Box): Box =>
  standing(middleOf(window), window.bottom - BALCONY.drop, BALCONY);

/** `fenetre_balcon`: centred on x, standing at y. */
export function judgeFrenchWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = standing(x, y, FRENCH);
  const room = { ...wanted, top: y + floor.height };
  const window = nearest(
    frenchWindows(scene).filter((box) => contains(room, box)),
    wanted,
  );
  if (!window) {
    const found = nearest(anyBox(scene), wanted);
    return { ...difference(FRENCH_WINDOW, found, wanted), check: isDrawn(wanted) };
  }
  scene.openings.push(window, balconyOf(window));
  if (!near(window.bottom, y)) {
    scene.doubts.push(
      text('la porte-fenêtre est au-dessus du plancher.', 'the French window is above the floor.'),
    );
  }
  if (hasBalcony(scene, window)) return undefined;
  return {
    kind: 'absent',
    subject: FRENCH_WINDOW,
    got: text('porte-fenêtre sans balcon', 'French window with no balcony'),
    expected: text('une rambarde ou des barreaux', 'a rail or bars'),
    found: window,
    check: `any(${y} < y < ${y + FRENCH.height} for points, _, _ in traces() for x, y in points)`,
    review: text(
      'la porte-fenêtre est juste, mais sans balcon.',
      'the French window is right, but has no balcony.',
    ),
  };
}

/** Any ink but the window's own outline. */
function hasBalcony(scene: Scene, window: Box): boolean {
  const { left, right, bottom, top } = window;
  const isOutline = ([x, y]: readonly number[]): boolean =>
    holds(window, [x, y]) && (near(x, left) || near(x, right) || near(y, bottom) || near(y, top));
  const isInside = (y: number): boolean => y > bottom + SLACK && y < top - SLACK;
  return (
    scene.horizontals.some((edge) => isInside(edge.at) && spans(edge, left, right)) ||
    scene.points().some((point) => !isOutline(point) && holds(balconyOf(window), point)) ||
    scene.paint.strokes.some(
      ({ from, to }) => !isOutline([0, 1].map((axis) => (from[axis] + to[axis]) / 2)),
    )
  );
}

/** The doors that stand at y, round ones first: an arch may top a rectangle. */
export function doorsOn(scene: Scene, y: number): Box[] {
  const plain = sized(scene, DOOR_SIZE).filter(({ bottom }) => near(bottom, y));
  const round = [...roundDoors(scene, y), ...arches(scene, y)];
  return [...round.filter((box) => heightOf(box) >= DOOR_SIZE.height - ROUNDING), ...plain];
}

/** Two jambs under a curve that is no half circle. */
function arches({ verticals, paint }: Scene, y: number): Box[] {
  const { width } = DOOR_SIZE;
  const jambs = verticals.filter(({ start, end }) => near(start, y) && end >= y + width);
  const curves = [...paint.strokes, ...paint.fills.flatMap(({ borders }) => borders)].filter(
    (segment) => !follows(segment, 0) && !follows(segment, 1),
  );
  return jambs.flatMap(({ at, end }) => {
    if (!jambs.some((other) => near(other.at, at + width) && near(other.end, end, ROUNDING)))
      return [];
    const room = grown(standing(at + width / 2, end, { width, height: width / 2 }), ROUNDING);
    const points = curves
      .filter(({ from, to }) => holds(room, from) && holds(room, to))
      .flatMap(({ from, to }) => [from, to]);
    const arch = around(points);
    return widthOf(arch) >= width - 2 * ROUNDING
      ? [{ left: at, right: at + width, bottom: y, top: arch.top }]
      : [];
  });
}

/** `porte`: centred on x, standing at y. */
export function judgeDoor(scene: Scene, x: number, y: number, colour: string): Flaw | undefined {
  const wanted = standing(x, y, DOOR_SIZE);
  const door = doorsOn(scene, y).find((box) => near(middleOf(box), x));
  if (door) {
    scene.openings.push(door);
    return judgeLeaf(scene, door, colour);
  }
  const found = nearest([...anyBox(scene), ...roundDoors(scene, y)], wanted);
  const corners = `{(${wanted.left}, ${y}), (${wanted.right}, ${y})}`;
  const check = `${corners} <= {point for points, _, _ in traces() for point in points} and ${y + 49} <= max(y for points, _, _ in traces() for x, y in points) <= ${y + HIGHEST_DOOR}`;
  return { ...difference(DOOR, found, wanted), check };
}

/** The height and the colour of a door that is in its place. */
export function judgeLeaf(scene: Scene, door: Box, colour: string): Flaw | undefined {
  const height = heightOf(door);
  if (height > HIGHEST_DOOR + ROUNDING) {
    return {
      kind: 'size',
      subject: DOOR,
      got: text(`porte haute de ${figure(height)}`, `door ${figure(height)} high`),
      expected: text('de 50 à 55', '50 to 55'),
      found: door,
      review: text(
        'seule la hauteur de la porte arrondie est fausse.',
        'only the height of the round door is wrong.',
      ),
    };
  }
  // Clear of a thick outline, and under the arch.
  const colours = range(20).map((n) =>
    scene.paint.colourAt([
      door.left + 5.3 + ((n % 4) * (widthOf(door) - 11)) / 3,
      door.bottom + 5.3 + 8 * Math.floor(n / 4),
    ]),
  );
  return judgeFill(DOOR, door, colours, colour);
}

/** Ornaments may cover much of a fill, but none of it may be left bare. */
export function judgeFill(
  subject: Text,
  found: Box,
  colours: readonly string[],
  wanted: string,
): Flaw | undefined {
  const flaws = colours.map((colour) => wrongColour(subject, found, colour, wanted));
  const right = flaws.filter((flaw) => !flaw).length;
  if (right < colours.length / 4) return wrongColour(subject, found, commonest(colours), wanted);
  if (!colours.includes('')) return undefined;
  return {
    kind: 'colour',
    subject,
    got: text(
      `${subject.fr} dont une partie est sans couleur`,
      `${subject.en} partly left with no colour`,
    ),
    expected: text('un remplissage complet', 'a complete fill'),
    found,
  };
}
