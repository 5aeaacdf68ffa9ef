// A piece's cells and moves, as numbers to add to a position of a `Field`.
import { attempts, STEERING } from './move';
import type { Rules } from './options';
import { ORIENTATIONS } from './piece';
import { KINDS, type Kind } from './shape';

const TURNS = [0, 1, 2, 3];

/** One kind of piece on one height of field. */
export interface Offsets {
  /** In words, from the corner of the box to each of its four cells, for each turn. */
  readonly cells: readonly number[];
  /** What each key tries to add to a position, in order: `moves[4 * turns + key]`. */
  readonly moves: readonly (readonly number[])[];
  /** For each turn, what leads to the first turn that can cover the same cells. */
  readonly twins: readonly number[];
  /** The most columns that one key can move the box by. */
  readonly reach: number;
}

const known: Record<Rules, (Offsets | undefined)[]> = { classroom: [], guideline: [] };

/** For a field whose columns take 2 to the power `scale` bits. */
export function offsetsOf(rules: Rules, kind: Kind, scale: number): Offsets {
  const name = KINDS.length * scale + KINDS.indexOf(kind);
  return (known[rules][name] ??= measure(rules, kind, 1 << scale));
}

function measure(rules: Rules, kind: Kind, height: number): Offsets {
  const offset = (row: number, column: number, turns: number): number =>
    (4 * column + turns) * height + row;
  const shapes = ORIENTATIONS[kind];
  const cells = shapes.flat().map(({ row, column }) => ((4 * column + row) * height) >> 5);
  const outlines = shapes.map((shape) =>
    shape.map(({ row, column }) => [row - shape[0].row, column - shape[0].column]).join(),
  );
  const tries = TURNS.flatMap((from) => STEERING.map((key) => attempts(rules, kind, from, key)));
  const moves = tries.map((boxes, index) =>
    boxes.map((to) => offset(to.row, to.column, to.turns - (index >> 2)) | 0),
  );
  const reach = Math.max(...tries.flat().map(({ column }) => Math.abs(column)));
  const twins = TURNS.map((turns) => {
    const first = outlines.indexOf(outlines[turns]);
    const [own, other] = [shapes[turns][0], shapes[first][0]];
    return offset(own.row - other.row, own.column - other.column, first - turns);
  });
  return { cells, moves, twins, reach };
}
