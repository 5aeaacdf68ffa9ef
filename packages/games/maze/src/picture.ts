import { localise, type Locale } from '@nsi/core';
import { area, at, box, colour, disc, line, renderSvg, svg } from '@nsi/core/picture';
import type { Picture, Viewer } from '@nsi/core/picture';
import type { Cell } from '@nsi/grid';
import type { Line, Polygon } from '@nsi/turtle';
import { CELL_SIZE, toDrawing } from './drawing';
import type { Maze } from './maze';
import { title } from './names';

/** What the work has made of a cell so far. */
export type Floor = 'rock' | 'walked' | 'opened' | 'done';

/** A maze, with the way followed so far. While it is built, `floors` has a row of cells a row. */
export interface View extends Maze {
  readonly path?: readonly Cell[] | null;
  readonly floors?: readonly (readonly Floor[])[];
}

const MARGIN = 1.2 * CELL_SIZE;
const FLOORS = { rock: '#7873d6', walked: '#bdb9f5', opened: '#ffe9a8' };

/** A turtle's y goes up, and a picture's goes down. */
const pathOf = ({ points }: Line | Polygon): string =>
  `M${points.map(([x, y]) => `${x} ${-y}`).join('L')}`;

/** The walls, the floors and the path: a few shapes, whatever the size. */
export function picture(view: View, { locale }: Viewer = {}): Picture<never> {
  const { shapes } = toDrawing(view);
  const [width, height] = [view.columns * CELL_SIZE, view.rows * CELL_SIZE];
  const floors = Object.entries(FLOORS).map(([name, fill]) => {
    const square = (floor: Floor, row: number, column: number): string =>
      floor === name
        ? `M${column * CELL_SIZE} ${row * CELL_SIZE}h${CELL_SIZE}v${CELL_SIZE}h-${CELL_SIZE}z`
        : '';
    const squares = view.floors?.flatMap((cells, row) =>
      cells.map((cell, n) => square(cell, row, n)),
    );
    return squares && area(fill, squares.join(''));
  });
  const walls = shapes.filter((each) => each.type === 'line');
  const arrows = shapes.filter((each) => each.type === 'polygon');
  const centres = (view.path ?? []).map(({ row, column }) =>
    [column, row].map((index) => (index + 0.5) * CELL_SIZE),
  );
  const head = centres.at(-1);
  return svg(
    {
      width: width + 2 * MARGIN,
      height: height + MARGIN,
      label: `${localise(title, locale)}, ${view.rows} × ${view.columns}`,
      background: colour('background', '#dedcfa'),
    },
    at(
      MARGIN,
      MARGIN / 2,
      {},
      box('#fff', [0, 0, width, height]),
      floors,
      line(colour('wall', walls[0].colour), walls[0].width, walls.map(pathOf).join('')),
      arrows.map((arrow) => area(arrow.colour, pathOf(arrow))),
      head && [
        line(colour('path', '#e4572e'), 6, `M${centres.join('L')}`),
        disc('#1c2143', head[0], head[1], 8),
        disc('#ff7a4d', head[0], head[1], 6),
      ],
    ),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
