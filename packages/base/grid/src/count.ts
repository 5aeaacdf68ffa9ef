import { rectangleOf, type Grid } from './grid';
import type { Neighbourhood } from './side';

/** For every cell at once, how many of its `neighbours` pass the test. */
export function countNeighbours<T>(
  grid: Grid<T>,
  test: (value: T) => boolean,
  { diagonals = false, wrap = false }: Neighbourhood = {},
): number[][] {
  const { rows, columns } = rectangleOf(grid);
  // Across fewer than three cells, joining the edges brings no new neighbour.
  const [joinsRows, joinsColumns] = [wrap && rows > 2, wrap && columns > 2];
  // A 1 for each cell that passes, inside a border that is empty or repeats the far edge.
  const width = columns + 2;
  const hits = new Uint8Array(width * (rows + 2));
  for (let row = 0; row < rows; row++) {
    const values = grid[row];
    const first = (row + 1) * width + 1;
    for (let column = 0; column < columns; column++) {
      hits[first + column] = test(values[column]) ? 1 : 0;
    }
    if (!joinsColumns) continue;
    hits[first - 1] = hits[first + columns - 1];
    hits[first + columns] = hits[first];
  }
  if (joinsRows) {
    hits.copyWithin(0, rows * width, (rows + 1) * width);
    hits.copyWithin((rows + 1) * width, width, 2 * width);
  }

  return grid.map((_, row) => {
    const counts = new Array<number>(columns);
    for (let column = 0, at = (row + 1) * width + 1; column < columns; column++, at++) {
      const up = at - width;
      const down = at + width;
      const corners = diagonals ? hits[up - 1] + hits[up + 1] + hits[down - 1] + hits[down + 1] : 0;
      counts[column] = hits[at - 1] + hits[at + 1] + hits[up] + hits[down] + corners;
    }
    return counts;
  });
}
