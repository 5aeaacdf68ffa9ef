// Doors and windows: alone, or the three of one level.
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { apart, Box, near, nearest, SLACK, type Size } from './box';
import { about, bonus, difference, DOOR, figure, isDrawn, miscount, WINDOW } from './flaw';
import type { Flaw } from './flaw';
import { Scene, spans } from './scene';

const { door: DOOR_SIZE, window: WINDOW_SIZE, frenchWindow, floor } = SIZES;
const HIGHEST_SILL = floor.height - WINDOW_SIZE.height;
const ROUND_DOOR = bonus(text('porte arrondie', 'round-topped door'));
const NO_BALCONY = text(
  'c’est peut-être une porte-fenêtre, sans balcon.',
  'it may be a French window, with no balcony.',
);
const FRENCH_WINDOW = bonus(text('porte-fenêtre à balcon', 'French window with a balcony'));

/** Two equal jambs under a curve or a disc. */
export function roundDoors(scene: Scene, y: number): Box[] {
  const { width, height } = DOOR_SIZE;
  const jambs = scene.verticals.filter(
    ({ start, end }) =>
      near(start, y) && end >= y + height - width / 2 - 5 && end <= y + height + 1,
  );
  return jambs.flatMap(({ at, end }) => {
    if (!jambs.some((other) => near(other.at, at + width) && near(other.end, end))) return [];
    const crown = Box.standing(at + width / 2, end + width / 2, { width: 6, height: 0 }).grown(2);
    const isRound = scene.points().some((point) => crown.holds(point));
    return isRound ? [Box.standing(at + width / 2, y, { width, height: end - y + width / 2 })] : [];
  });
}

/** Without a rail or bars in front of it, it would only be a window of the wrong size. */
function frenchWindows(scene: Scene, y: number): Box[] {
  return scene.sized(frenchWindow).filter(({ left, right, bottom }) => {
    const isLow = (height: number): boolean => height > y + 5 && height < y + 40;
    const bars = scene.verticals.filter(({ at, end }) => at > left && at < right && isLow(end));
    const rail = scene.horizontals.some(
      (edge) => isLow(edge.at) && spans(edge, left - 1, right + 1),
    );
    return near(bottom, y) && (rail || bars.length >= 2);
  });
}

/** `porte`: centred on x, standing at y. */
export function judgeDoor(scene: Scene, x: number, y: number): Flaw | undefined {
  const wanted = Box.standing(x, y, DOOR_SIZE);
  const plain = scene.sized(DOOR_SIZE).find((box) => box.isSame(wanted));
  const door = plain ?? roundDoors(scene, y).find((box) => near(box.middle, x));
  if (!door) {
    return { ...difference(DOOR, nearest(scene.boxes(), wanted), wanted), check: isDrawn(wanted) };
  }
  if (!plain) scene.doubts.push(ROUND_DOOR);
  scene.openings.push(door);
  return undefined;
}

/** `fenetre`: centred on x, at any height within the level whose floor is at y. */
export function judgeWindow(scene: Scene, x: number, y: number): Flaw | undefined {
  const room = Box.standing(x, y, { width: WINDOW_SIZE.width, height: floor.height });
  const french = frenchWindows(scene, y).find((box) => room.contains(box));
  const window = french ?? scene.sized(WINDOW_SIZE).find((box) => room.contains(box));
  if (window) {
    if (french) scene.doubts.push(FRENCH_WINDOW);
    scene.openings.push(window);
    return undefined;
  }
  const usual = Box.standing(x, y + WINDOW_SIZE.sill, WINDOW_SIZE);
  const found = nearest(scene.boxes(), usual);
  const isInLevel = found && found.bottom >= y && found.bottom <= y + HIGHEST_SILL;
  const wanted = isInLevel ? Box.standing(x, found.bottom, WINDOW_SIZE) : usual;
  const flaw = difference(WINDOW, found, wanted);
  const range = text(`y de ${y} à ${y + HIGHEST_SILL}`, `y from ${y} to ${y + HIGHEST_SILL}`);
  return {
    ...flaw,
    ...(flaw.kind === 'place' && found && near(found.middle, x) && { expected: range }),
    ...(found?.hasSize(frenchWindow) && { review: NO_BALCONY }),
    check: `${countIn(room, WINDOW_SIZE)} == 1`,
  };
}

/** The Python count of the rectangles of one size inside a box. */
function countIn({ left, right, bottom, top }: Box, { width, height }: Size): string {
  const xs = `${figure(left + width / 2)} <= x <= ${figure(right - width / 2)}`;
  const ys = `${figure(bottom)} <= y <= ${figure(top - height)}`;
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
  const inWall = (box: Box): boolean => level.contains(box);
  const plain = scene.sized(DOOR_SIZE).filter((box) => inWall(box) && near(box.bottom, y));
  const round = roundDoors(scene, y).filter((box) => inWall(box.with({ top: y })));
  const tall = apart(
    asked ?? (hasDoor ? [...plain, ...round] : frenchWindows(scene, y).filter(inWall)),
  );
  // A square in a door is one of its panels, unless it has a colour of its own.
  const isPanel = (box: Box): boolean =>
    tall.some((outer) => outer.contains(box) && (!hasDoor || isPlain(scene, outer)));
  const isBalcony = (box: Box): boolean =>
    !hasDoor && tall.some((outer) => outer.overlaps(box) && box.bottom <= outer.bottom + SLACK);
  const squares = scene
    .sized(WINDOW_SIZE)
    .filter((box) => inWall(box) && !isPanel(box) && !isBalcony(box));
  const windows = [...apart(squares), ...(hasDoor ? [] : tall)];
  scene.openings.push(...tall, ...windows);

  if (hasDoor && tall.length !== 1) return explain(scene, level, DOOR_SIZE, tall.length, 1);
  const clash = squares.find((box) => tall.some((other) => box.overlaps(other)));
  const wanted = hasDoor ? 2 : 3;
  if (clash) {
    const got = text('fenêtre à cheval sur une autre ouverture', 'window across another opening');
    const expected = text('trois ouvertures distinctes', 'three separate openings');
    const check = `${countIn(clash.grown(1), WINDOW_SIZE)} == 0`;
    return { kind: 'overlap', got, expected, found: clash, check };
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
  const isDoor = size === DOOR_SIZE;
  const [subject, other] = isDoor ? [DOOR, WINDOW_SIZE] : [WINDOW, DOOR_SIZE];
  const room = isDoor ? level.with({ top: level.bottom + size.height }) : level;
  const check = `${countIn(room, size)} == ${wanted}`;
  const tally = { ...miscount(subject, count, wanted), found: level, check };
  if (count > wanted) return tally;
  const isNew = (box: Box): boolean => !scene.openings.some((known) => known.contains(box));
  const seen = scene.sized(size).filter(isNew);
  const hidden = new Scene(scene.drawing, true)
    .sized(size)
    .find((box) => isNew(box) && level.contains(box) && !seen.some((other) => box.isSame(other)));
  if (hidden) {
    const got = about(subject, 'cachée par un autre tracé', 'hidden by another shape');
    const expected = text(`une ${subject.fr} entièrement visible`, `a ${subject.en} in full view`);
    return { kind: 'hidden', got, expected, found: hidden, check };
  }
  const odd = scene
    .boxes([size.width / 2, size.width * 2], [size.height / 2, size.height * 1.8])
    .filter((box) => isNew(box) && level.overlaps(box) && !box.hasSize(other));
  const found = nearest(odd, Box.standing(level.middle, level.bottom, size));
  if (!found) return tally;
  const clamp = (value: number, least: number, most: number): number =>
    Math.min(Math.max(value, least), most);
  const x = clamp(found.middle, level.left + size.width / 2, level.right - size.width / 2);
  const y = clamp(found.bottom, level.bottom, level.bottom + (isDoor ? 0 : HIGHEST_SILL));
  const flaw = { ...difference(subject, found, Box.standing(x, y, size)), check };
  if (flaw.kind !== 'place') return flaw;
  if (level.grown(-SLACK / 2).contains(found)) return isDoor ? flaw : tally;
  const got = about(subject, 'qui dépasse du mur', 'that sticks out of the wall');
  const expected = text(`une ${subject.fr} dans le mur`, `a ${subject.en} inside the wall`);
  return { ...flaw, got, expected };
}
