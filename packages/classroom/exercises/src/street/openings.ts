// Doors and windows: alone, or the three of one level.
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import {
  apart,
  contains,
  grown,
  hasSize,
  holds,
  isSame,
  middleOf,
  near,
  nearest,
  overlaps,
  SLACK,
  standing,
  type Box,
  type Size,
} from './box';
import { bonus, difference, DOOR, figure, isDrawn, miscount, WINDOW, type Flaw } from './flaw';
import { Scene, spans } from './scene';

const { door: DOOR_SIZE, window: WINDOW_SIZE, frenchWindow, floor } = SIZES;
const HIGHEST_SILL = floor.height - WINDOW_SIZE.height;
const ROUND_DOOR = bonus(text('porte arrondie', 'round-topped door'));
const FRENCH_WINDOW = bonus(text('porte-fenêtre à balcon', 'French window with a balcony'));

export const sized = (scene: Scene, { width, height }: Size): readonly Box[] =>
  scene.boxes([width, width], [height, height]);

/** Two equal jambs under a curve or a disc. */
export function roundDoors(scene: Scene, y: number): Box[] {
  const { width, height } = DOOR_SIZE;
  const jambs = scene.verticals.filter(
    ({ start, end }) =>
      near(start, y) && end >= y + height - width / 2 - 5 && end <= y + height + 1,
  );
  return jambs.flatMap(({ at, end }) => {
    if (!jambs.some((other) => near(other.at, at + width) && near(other.end, end))) return [];
    const crown = grown(standing(at + width / 2, end + width / 2, { width: 6, height: 0 }), 2);
    const isRound = scene.points().some((point) => holds(crown, point));
    return isRound ? [standing(at + width / 2, y, { width, height: end - y + width / 2 })] : [];
  });
}

/** Without a rail or bars in front of it, it would only be a window of the wrong size. */
function frenchWindows(scene: Scene, y: number): Box[] {
  return sized(scene, frenchWindow).filter(({ left, right, bottom }) => {
    const isLow = (height: number): boolean => height > y + 5 && height < y + 40;
    const bars = scene.verticals.filter(({ at, end }) => at > left && at < right && isLow(end));
    const rail = scene.horizontals.some(
      (edge) => isLow(edge.at) && spans(edge, left - 1, right + 1),
    );
    return near(bottom, y) && (rail || bars.length >= 2);
  });
}

export const anyBox = (scene: Scene): readonly Box[] => scene.boxes([2, Infinity], [2, Infinity]);

/** `porte`: centred on x, standing at y. */
export function judgeDoor(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = standing(x, y, DOOR_SIZE);
  const plain = sized(scene, DOOR_SIZE).find((box) => isSame(box, wanted));
  const door = plain ?? roundDoors(scene, y).find((box) => near(middleOf(box), x));
  if (!door) {
    return { ...difference(DOOR, nearest(anyBox(scene), wanted), wanted), check: isDrawn(wanted) };
  }
  if (!plain) scene.doubts.push(ROUND_DOOR);
  scene.openings.push(door);
  return undefined;
}

/** `fenetre`: centred on x, at any height within the level whose floor is at y. */
export function judgeWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const room = standing(x, y, { width: WINDOW_SIZE.width, height: floor.height });
  const french = frenchWindows(scene, y).find((box) => contains(room, box));
  const window = french ?? sized(scene, WINDOW_SIZE).find((box) => contains(room, box));
  if (window) {
    if (french) scene.doubts.push(FRENCH_WINDOW);
    scene.openings.push(window);
    return undefined;
  }
  const usual = standing(x, y + WINDOW_SIZE.sill, WINDOW_SIZE);
  const found = nearest(anyBox(scene), usual);
  const isInLevel = found && found.bottom >= y && found.bottom <= y + HIGHEST_SILL;
  const flaw = difference(
    WINDOW,
    found,
    isInLevel ? standing(x, found.bottom, WINDOW_SIZE) : usual,
  );
  const range = text(`y de ${y} à ${y + HIGHEST_SILL}`, `y from ${y} to ${y + HIGHEST_SILL}`);
  return {
    ...flaw,
    ...(flaw.kind === 'place' && found && near(middleOf(found), x) && { expected: range }),
    ...(found &&
      hasSize(found, frenchWindow) && {
        review: text(
          'c’est peut-être une porte-fenêtre, sans balcon.',
          'it may be a French window, with no balcony.',
        ),
      }),
    check: `${countIn(room, WINDOW_SIZE)} == 1`,
  };
}

/** The Python count of the rectangles of one size inside a box. */
function countIn({ left, right, bottom, top }: Box, { width, height }: Size): string {
  const [xs, ys] = [
    `${figure(left + width / 2)} <= x <= ${figure(right - width / 2)}`,
    `${figure(bottom)} <= y <= ${figure(top - height)}`,
  ];
  return `sum(${xs} and ${ys} for x, y in cadres(${width}, ${height}))`;
}

/**
 * A door and two windows on the ground floor, three windows above: anywhere in the wall.
 * `asked` has the level's doors or French windows, where every kind is asked for and none is a bonus.
 */
export function judgeOpenings(
  scene: Scene,
  level: Box,
  hasDoor: boolean,
  asked?: readonly Box[],
): Flaw | undefined {
  const { bottom: y } = level;
  const inWall = (box: Box): boolean => contains(level, box);
  const plain = sized(scene, DOOR_SIZE).filter((box) => inWall(box) && near(box.bottom, y));
  const round = roundDoors(scene, y).filter((box) => inWall({ ...box, top: y }));
  const tall = apart(
    asked ?? (hasDoor ? [...plain, ...round] : frenchWindows(scene, y).filter(inWall)),
  );
  // A square in a door is one of its panels, unless it has a colour of its own.
  const isPanel = (box: Box): boolean =>
    tall.some((outer) => contains(outer, box) && (!hasDoor || isPlain(scene, outer)));
  const isBalcony = (box: Box): boolean =>
    !hasDoor && tall.some((outer) => overlaps(outer, box) && box.bottom <= outer.bottom + SLACK);
  const squares = sized(scene, WINDOW_SIZE).filter(
    (box) => inWall(box) && !isPanel(box) && !isBalcony(box),
  );
  const windows = [...apart(squares), ...(hasDoor ? [] : tall)];
  scene.openings.push(...tall, ...windows);

  if (hasDoor && tall.length !== 1) return explain(scene, level, DOOR_SIZE, tall.length, 1);
  const clash = squares.find((box) => tall.some((other) => overlaps(box, other)));
  const wanted = hasDoor ? 2 : 3;
  if (clash) {
    const got = text('fenêtre à cheval sur une autre ouverture', 'window across another opening');
    const expected = text('trois ouvertures distinctes', 'three separate openings');
    const check = `${countIn(grown(clash, 1), WINDOW_SIZE)} == 0`;
    return { kind: 'overlap', subject: WINDOW, got, expected, found: clash, check };
  }
  if (windows.length !== wanted) return explain(scene, level, WINDOW_SIZE, windows.length, wanted);
  if (asked) return undefined;
  if (hasDoor && !plain.length) scene.doubts.push(ROUND_DOOR);
  if (!hasDoor && tall.length > 0) scene.doubts.push(FRENCH_WINDOW);
  return undefined;
}

function isPlain({ paint }: Scene, { left, bottom, top }: Box): boolean {
  return paint.colourAt([left + 2.7, bottom + 6.3]) === paint.colourAt([left + 2.7, top - 6.3]);
}

/** Why a level does not show as many doors, or windows, as it should. */
function explain(scene: Scene, level: Box, size: Size, count: number, wanted: number): Flaw {
  const subject = size === DOOR_SIZE ? DOOR : WINDOW;
  const check = `${countIn(size === DOOR_SIZE ? { ...level, top: level.bottom + size.height } : level, size)} == ${wanted}`;
  const tally = { ...miscount(subject, count, wanted), found: level, check };
  if (count > wanted) return tally;
  const isNew = (box: Box): boolean => !scene.openings.some((known) => contains(known, box));
  const seen = sized(scene, size).filter(isNew);
  const hidden = sized(new Scene(scene.drawing, true), size).find(
    (box) => isNew(box) && contains(level, box) && !seen.some((other) => isSame(box, other)),
  );
  if (hidden) {
    const got = text(
      `${subject.fr} cachée par un autre tracé`,
      `${subject.en} hidden by another shape`,
    );
    const expected = text(`une ${subject.fr} entièrement visible`, `a ${subject.en} in full view`);
    return { kind: 'hidden', subject, got, expected, found: hidden, check };
  }
  const other = size === DOOR_SIZE ? WINDOW_SIZE : DOOR_SIZE;
  const odd = scene
    .boxes([size.width / 2, size.width * 2], [size.height / 2, size.height * 1.8])
    .filter((box) => isNew(box) && overlaps(level, box) && !hasSize(box, other));
  const found = nearest(odd, standing(middleOf(level), level.bottom, size));
  if (!found) return tally;
  const clamp = (value: number, least: number, most: number): number =>
    Math.min(Math.max(value, least), most);
  const x = clamp(middleOf(found), level.left + size.width / 2, level.right - size.width / 2);
  const y = clamp(
    found.bottom,
    level.bottom,
    level.bottom + (size === DOOR_SIZE ? 0 : HIGHEST_SILL),
  );
  const flaw = { ...difference(subject, found, standing(x, y, size)), check };
  if (flaw.kind !== 'place') return flaw;
  if (contains(grown(level, -SLACK / 2), found)) return size === DOOR_SIZE ? flaw : tally;
  const got = text(`${subject.fr} qui dépasse du mur`, `${subject.en} that sticks out of the wall`);
  return {
    ...flaw,
    got,
    expected: text(`une ${subject.fr} dans le mur`, `a ${subject.en} inside the wall`),
  };
}
