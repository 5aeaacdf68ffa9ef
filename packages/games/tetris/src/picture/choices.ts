// Piece by piece: a button turns the piece, and a click in the well places it.
import { localise, type Locale, type Text } from '@nsi/core';
import { button, shape, type Child } from '@nsi/core/picture';
import type { Placement } from '../placements';
import { outlineOf } from '../shape';
import { blocks, CELL, centred, HEIGHT, LEFT, RIGHT, WIDTH } from './well';

const isHeld = ({ keys }: Placement): boolean => keys[0] === 'hold';
const poseOf = (place: Placement): string => `${isHeld(place)} ${outlineOf(place.cells)}`;
const leftOf = ({ cells }: Placement): number => Math.min(...cells.map(({ column }) => column));

/** Of the places in one column, the highest takes the clicks above it too. */
function target<Move extends Placement>(
  move: Move,
  isHighest: boolean,
  locale?: Locale,
): Child<Move> {
  const [left, { row }] = [leftOf(move), move.cells[0]];
  const y = isHighest ? 0 : row * CELL;
  const where = {
    fr: `Colonne ${left + 1}, ligne ${row + 1}`,
    en: `Column ${left + 1}, row ${row + 1}`,
  };
  return shape(
    'g',
    {
      move,
      label: localise(where, locale),
      shortcut: isHighest ? `${(left + 1) % 10}` : undefined,
    },
    shape('rect', { x: left * CELL, y, width: CELL, height: HEIGHT - y, opacity: 0 }),
    shape('g', { preview: true, 'pointer-events': 'none' }, blocks(move)),
  );
}

/** `draft` is the pose that the piece was turned to. */
export function choices<Move extends Placement>(
  legal: readonly Move[],
  draft: unknown,
  locale?: Locale,
): Child<Move> {
  const shown = legal.find((place) => poseOf(place) === draft) ?? legal[0];
  const pose = poseOf(shown);
  const poses = [...new Set(legal.filter((each) => isHeld(each) === isHeld(shown)).map(poseOf))];
  const other = legal.find((place) => isHeld(place) !== isHeld(shown));
  const places = legal
    .filter((place) => poseOf(place) === pose)
    .sort((a, b) => leftOf(a) - leftOf(b) || a.cells[0].row - b.cells[0].row);
  const key = (x: number, y: number, name: Text, shortcut: string, next: string): Child<never> =>
    button(x, y, localise(name, locale), { width: 74, height: 36, shortcut, draft: next });
  const turned = poses[(poses.indexOf(pose) + 1) % poses.length];
  return [
    centred(shown, WIDTH / 2, 0),
    places.map((move, index) =>
      target(move, index === 0 || leftOf(places[index - 1]) !== leftOf(move), locale),
    ),
    key(RIGHT, HEIGHT - 86, { fr: 'Tourner', en: 'Rotate' }, 'r', turned),
    other && key(LEFT, 122, { fr: 'Échanger', en: 'Swap' }, 'c', poseOf(other)),
  ];
}
