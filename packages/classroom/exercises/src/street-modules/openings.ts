// Doors of two shapes, and windows of two kinds.
import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { range } from '../range';
import { Box, near, nearest, SLACK } from '../street/box';
import { about, difference, DOOR, figure, isDrawn, WINDOW, type Flaw } from '../street/flaw';
import { judgeWindow as judgeAnyWindow, roundDoors } from '../street/openings';
import { isSlanted } from '../street/paint';
import { spans, type Scene } from '../street/scene';
import { commonest, wrongColour } from '../street/walls';

const { door: DOOR_SIZE, window: WINDOW_SIZE, frenchWindow: FRENCH, floor } = SIZES;
const FRENCH_WINDOW = text('porte-fenêtre', 'French window');
const HIGHEST_DOOR = 55;
/** An arch is a polygon, whose top may miss that of the circle. */
const ROUNDING = 1.5;
const BALCONY = { width: 80, height: 50, drop: 10 };

/** `fenetre`: the square one. */
export function judgeWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const french = frenchWindows(scene).find((box) => near(box.middle, x) && near(box.bottom, y));
  const isTall = french && scene.sized(FRENCH).length > 0;
  if (!isTall) return judgeAnyWindow(scene, x, y);
  const wanted = Box.standing(x, y + WINDOW_SIZE.sill, WINDOW_SIZE);
  const review = text('c’est peut-être une fenêtre ornée.', 'it may be an ornate window.');
  return { ...difference(WINDOW, french, wanted), review };
}

/** Rectangles of 30 × 50, whose lower part may be hidden behind a balcony. */
export function frenchWindows(scene: Scene): Box[] {
  const { width, height } = FRENCH;
  const panes = scene.boxes([width, width], [10, height - 1]);
  const hidden = panes.flatMap((pane) => {
    const whole = pane.with({ bottom: pane.top - height });
    const isCut = scene.verticals.some(
      ({ at, start }) => near(at, pane.left) && near(start, pane.bottom),
    );
    const isBehind = (balcony: Box): boolean =>
      balcony.contains(whole.with({ top: pane.bottom })) &&
      near(balcony.top, pane.bottom) &&
      (isCut ? balcony.bottom >= whole.bottom - BALCONY.drop : near(balcony.bottom, whole.bottom));
    // Neighbouring balconies may merge into one.
    return scene.boxes([width, Infinity], [5, BALCONY.height]).some(isBehind) ? [whole] : [];
  });
  return [...scene.sized(FRENCH), ...hidden];
}

/** Where any ink is the window's balcony. */
export const balconyOf = (window: Box): Box =>
  Box.standing(window.middle, window.bottom - BALCONY.drop, BALCONY);

/** `fenetre_balcon`: centred on x, standing at y. */
export function judgeFrenchWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = Box.standing(x, y, FRENCH);
  const room = wanted.with({ top: y + floor.height });
  const window = nearest(
    frenchWindows(scene).filter((box) => room.contains(box)),
    wanted,
  );
  if (!window) {
    const found = nearest(scene.boxes(), wanted);
    return { ...difference(FRENCH_WINDOW, found, wanted), check: isDrawn(wanted) };
  }
  scene.openings.push(window, balconyOf(window));
  if (!near(window.bottom, y)) {
    scene.doubt(
      'la porte-fenêtre est au-dessus du plancher.',
      'the French window is above the floor.',
    );
  }
  if (hasBalcony(scene, window)) return undefined;
  return {
    kind: 'absent',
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
    window.holds([x, y]) && (near(x, left) || near(x, right) || near(y, bottom) || near(y, top));
  const isInside = (y: number): boolean => y > bottom + SLACK && y < top - SLACK;
  return (
    scene.horizontals.some((edge) => isInside(edge.at) && spans(edge, left, right)) ||
    scene.points().some((point) => !isOutline(point) && balconyOf(window).holds(point)) ||
    scene.paint.strokes.some(
      ({ from, to }) => !isOutline([0, 1].map((axis) => (from[axis] + to[axis]) / 2)),
    )
  );
}

/** The doors that stand at y, round ones first: an arch may top a rectangle. */
export function doorsOn(scene: Scene, y: number): Box[] {
  const plain = scene.sized(DOOR_SIZE).filter(({ bottom }) => near(bottom, y));
  const round = [...roundDoors(scene, y), ...arches(scene, y)];
  return [...round.filter((box) => box.height >= DOOR_SIZE.height - ROUNDING), ...plain];
}

/** Two jambs under a curve that is no half circle. */
function arches({ verticals, paint }: Scene, y: number): Box[] {
  const { width } = DOOR_SIZE;
  const jambs = verticals.filter(({ start, end }) => near(start, y) && end >= y + width);
  const curves = paint.segments.filter(isSlanted);
  return jambs.flatMap(({ at, end }) => {
    if (!jambs.some((other) => near(other.at, at + width) && near(other.end, end, ROUNDING)))
      return [];
    const room = Box.standing(at + width / 2, end, { width, height: width / 2 }).grown(ROUNDING);
    const points = curves
      .filter(({ from, to }) => room.holds(from) && room.holds(to))
      .flatMap(({ from, to }) => [from, to]);
    const arch = Box.around(points);
    return arch.width >= width - 2 * ROUNDING ? [new Box(at, at + width, y, arch.top)] : [];
  });
}

/** `porte`: centred on x, standing at y. */
export function judgeDoor(scene: Scene, x: number, y: number, colour: string): Flaw | undefined {
  const wanted = Box.standing(x, y, DOOR_SIZE);
  const door = doorsOn(scene, y).find((box) => near(box.middle, x));
  if (door) {
    scene.openings.push(door);
    return judgeLeaf(scene, door, colour);
  }
  const found = nearest([...scene.boxes(), ...roundDoors(scene, y)], wanted);
  const corners = `{(${wanted.left}, ${y}), (${wanted.right}, ${y})}`;
  const check = `${corners} <= {point for points, _, _ in traces() for point in points} and ${y + 49} <= max(y for points, _, _ in traces() for x, y in points) <= ${y + HIGHEST_DOOR}`;
  return { ...difference(DOOR, found, wanted), check };
}

/** The height and the colour of a door that is in its place. */
export function judgeLeaf(scene: Scene, door: Box, colour: string): Flaw | undefined {
  const height = door.height;
  if (height > HIGHEST_DOOR + ROUNDING) {
    return {
      kind: 'size',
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
      door.left + 5.3 + ((n % 4) * (door.width - 11)) / 3,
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
    got: about(subject, 'dont une partie est sans couleur', 'partly left with no colour'),
    expected: text('un remplissage complet', 'a complete fill'),
    found,
  };
}
