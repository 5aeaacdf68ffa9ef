// Which move to try first. Nothing here can change a score, only the time it takes to find it.
import {
  ACROSS,
  BOARD,
  Cells,
  count,
  EVEN_ROWS,
  FALLING,
  firstOf,
  lineStarts,
  ODD_ROWS,
  playable,
  RISING,
} from './bitboard';

// The weights were fitted by random search, for the fewest nodes on random positions.
const FORCING = 95; // a threat that must be blocked at once
const FORCING_ON_TOP = 41; // and more if it is just above the move
const STACKED = 36; // two threats, one on the other
const FREEZING = 32; // a threat that keeps the opponent out of a column
const ON_OWN_ROW = 31;
const ON_OTHER_ROW = 15;
const SPOILT = -12; // an older threat that the move lets the opponent block
const HISTORY = 9;
const EVEN_ROW = 8;
const CENTRE = 7;
const HEIGHT = 2;
const OWN_LINE = 7;
const BLOCKED_LINE = 6;
const NEW_LINE = 3;
const UNCOVERED_LINE = 2;

/** A set of the 48 lines that are not vertical, one bit each. */
export type Lines = u64;

const CELL_SLOTS = 64;
const linesByCell = memory.data(CELL_SLOTS * sizeof<Lines>(), 8);
const meritByCell = memory.data(CELL_SLOTS * sizeof<i32>(), 4);
const historyByCell = memory.data(2 * CELL_SLOTS * sizeof<i32>(), 4);

/** The lines that hold one of these cells, and every bit that is no line. */
export function linesTouching(cells: Cells): Lines {
  const rest = BOARD ^ cells;
  const slanted = lineStarts(rest, RISING) | lineStarts(rest, FALLING);
  return ~(lineStarts(rest, ACROSS) | (slanted << 32));
}

for (let cell = 0; cell < CELL_SLOTS; cell++) {
  const lines = linesTouching(BOARD & (u64(1) << cell)) ^ linesTouching(0);
  const row = cell & 7;
  const centrality = 3 - abs((cell >> 3) - 3);
  store<Lines>(linesByCell + cell * sizeof<Lines>(), lines);
  store<i32>(
    meritByCell + cell * sizeof<i32>(),
    CENTRE * centrality + HEIGHT * row + EVEN_ROW * (row & 1),
  );
}

function historyOf(move: Cells, discs: i32): usize {
  return historyByCell + usize((discs & 1) * CELL_SLOTS + i32(ctz(move))) * sizeof<i32>();
}

/** Old history fades as new comes in, which keeps it within 1024 either way. */
function credit(move: Cells, discs: i32, amount: i32): void {
  const address = historyOf(move, discs);
  const history = load<i32>(address);
  store<i32>(address, history + 16 * amount - ((history * abs(amount)) >> 6));
}

/** The history heuristic: a move that worked gains on those that were tried before it in vain. */
export function reward(move: Cells, tried: Cells, discs: i32): void {
  credit(move, discs, count(tried));
  for (; tried !== 0; tried &= tried - 1) credit(firstOf(tried), discs, -1);
}

/** What a move is worth for its cell: the lines that it builds, blocks and hands over. */
export function cellMerit(move: Cells, discs: i32, myLines: Lines, theirLines: Lines): i32 {
  const cell = usize(ctz(move));
  const here = load<Lines>(linesByCell + cell * sizeof<Lines>());
  const uncovered = load<Lines>(linesByCell + (cell + 1) * sizeof<Lines>());
  return (
    load<i32>(meritByCell + cell * sizeof<i32>()) +
    ((HISTORY * load<i32>(historyOf(move, discs))) >> 8) +
    NEW_LINE * count(here & ~myLines & ~theirLines) +
    OWN_LINE * count(here & myLines & ~theirLines) +
    BLOCKED_LINE * count(here & theirLines & ~myLines) +
    UNCOVERED_LINE * count(uncovered & theirLines & ~myLines)
  );
}

/** What a move is worth for the threats that its player has once it is played. */
export function threatMerit(
  move: Cells,
  threats: Cells,
  earlier: Cells,
  theirs: Cells,
  filled: Cells,
  discs: i32,
): i32 {
  const next = playable(filled);
  const lasting = threats & ~next & ~(theirs << 1);
  // As the board fills, the first player tends to get the odd rows and the second the even ones.
  const ownRows = select(EVEN_ROWS, ODD_ROWS, discs & 1);
  const fresh = threats & ~earlier;
  return (
    FORCING * count(fresh & next) +
    FORCING_ON_TOP * count(fresh & (move << 1)) +
    SPOILT * count(earlier & next) +
    FREEZING * count(threats & (next << 1)) +
    STACKED * i32((threats & (threats >> 1)) !== 0) +
    ON_OWN_ROW * count(lasting & ownRows) +
    ON_OTHER_ROW * count(lasting & ~ownRows)
  );
}
