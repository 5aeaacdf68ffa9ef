/** A matrix read as `grid[row][column]`, row 0 on top. */
export type Grid<T> = readonly (readonly T[])[];

/** A place in a grid, counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The dimensions of a grid. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const MAX_CELLS = 25_000_000;

/** A grid given for its size would have no cell at all. */
function notASize(): RangeError {
  return new RangeError('A size is { rows, columns }. For a grid, pass sizeOf(grid).');
}

/** A pair given for a cell would be nowhere, and so outside every grid. */
export function requireCell(cell: Cell): Cell {
  if (!Array.isArray(cell) || cell.length !== 2) return cell;
  throw new RangeError(`A cell is { row, column }, got ${JSON.stringify(cell)}.`);
}

export function requireSize(size: Size): void {
  if (Array.isArray(size)) throw notASize();
  const { rows, columns } = size;
  const isLength = (length: number): boolean =>
    Number.isInteger(length) && length >= 0 && length <= MAX_CELLS;
  if (!isLength(rows) || !isLength(columns) || rows * columns > MAX_CELLS) {
    throw new RangeError(
      `A grid has whole sides and at most ${MAX_CELLS} cells, got ${rows} × ${columns}.`,
    );
  }
}

export function requireInside(size: Size, cell: Cell): void {
  if (!isInside(size, cell)) {
    throw new RangeError(
      `Cell (${cell.row}, ${cell.column}) is outside a grid of ${size.rows} × ${size.columns}.`,
    );
  }
}

/** `requireInside` for a grid, small enough for V8 to write it into a game's `step`. */
export function requireIn(grid: Grid<unknown>, cell: Cell): void {
  const { row, column } = cell;
  const isIndex = row >>> 0 === row && column >>> 0 === column;
  if (!(isIndex && row < grid.length && column < grid[0].length)) requireInside(sizeOf(grid), cell);
}

/** A grid whose cells are given by `fill`. No two rows are the same array. */
export function createGrid<T>(size: Size, fill: (cell: Cell) => T): T[][] {
  requireSize(size);
  const grid: T[][] = [];
  for (let row = 0; row < size.rows; row++) {
    const values: T[] = [];
    for (let column = 0; column < size.columns; column++) values.push(fill({ row, column }));
    grid.push(values);
  }
  return grid;
}

/** How many rows and columns the grid has. */
export function sizeOf(grid: Grid<unknown>): Size {
  return { rows: grid.length, columns: grid.length === 0 ? 0 : grid[0].length };
}

/** The size of a grid that must have no short or long row. */
export function rectangleOf(grid: Grid<unknown>): Size {
  const size = sizeOf(grid);
  if (grid.every((values) => values.length === size.columns)) return size;
  throw new RangeError(`Every row must be as long as the first, which has ${size.columns} cells.`);
}

/** Whether a grid of this size has this cell. */
export function isInside({ rows, columns }: Size, cell: Cell): boolean {
  const { row, column } = requireCell(cell);
  if ((rows as number | undefined) === undefined) throw notASize();
  const isWhole = Number.isInteger(row) && Number.isInteger(column);
  return isWhole && row >= 0 && row < rows && column >= 0 && column < columns;
}

/** Whether two cells are the same place. */
export function isSameCell(one: Cell, other: Cell): boolean {
  return requireCell(one).row === requireCell(other).row && one.column === other.column;
}

/** The cell on a grid whose opposite edges meet: one step left of column 0 is the last column. */
export function wrapCell(size: Size, cell: Cell): Cell {
  const { row, column } = requireCell(cell);
  requireSize(size);
  const within = (index: number, length: number): number => ((index % length) + length) % length;
  const wrapped = { row: within(row, size.rows), column: within(column, size.columns) };
  requireInside(size, wrapped);
  return wrapped;
}

/** The value of a cell, or undefined outside the grid: a negative index never wraps round. */
export function valueAt<T>(grid: Grid<T>, cell: Cell): T | undefined {
  return isInside(sizeOf(grid), cell) ? grid[cell.row][cell.column] : undefined;
}

/** The grid with one cell changed. The other rows are shared, not copied. */
export function withValue<T>(grid: Grid<T>, cell: Cell, value: T): Grid<T> {
  requireIn(grid, cell);
  const values = grid[cell.row].slice();
  values[cell.column] = value;
  const rows = grid.slice();
  rows[cell.row] = values;
  return rows;
}

/** The cells whose value passes the test, in reading order. */
export function cellsWhere<T>(grid: Grid<T>, test: (value: T) => boolean): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((values, row) => {
    values.forEach((value, column) => {
      if (test(value)) cells.push({ row, column });
    });
  });
  return cells;
}
