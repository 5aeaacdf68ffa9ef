// Tells a board of another size from a check that is missing.
import { range } from '../../range';
import { COLUMNS, ROWS } from '../games/shapes';
import { allGames } from '../games/suite';
import { stopsOnTime, type Dialogue, type Move, type Played } from './dialogue';
import { asksTheSame, type Run } from './run';

/** Columns from 0. The first move is a spare one: without it, the other player wins. */
const SHORT_WINS = ['30101010', '36565656', '13434343', '50011223', '16655443', '61122334'];

/** At both edges and in the middle, for each player; then two diagonals. */
export function shortWins(): number[][] {
  const straight = SHORT_WINS.map((moves) => moves.split('').map(Number));
  const diagonals = allGames().filter(
    ({ task, kind }) => task === 'victoire_diagonale' && kind === 'win',
  );
  return [
    ...straight.flatMap((moves) => [moves.slice(1), moves]),
    ...diagonals.slice(0, 2).map(({ moves }) => [...moves]),
  ];
}

export const stack = (column: Move, height: number): Move[] => range(height).map(() => column);

/** A game that the program ends on time, after `height` discs in a column that it leaves alone. */
export async function winBeside(
  dialogue: Dialogue,
  column: number,
  height: number,
  parity: number,
): Promise<Played | undefined> {
  for (const moves of shortWins()) {
    if (moves.includes(column) || moves.length % 2 !== parity || moves.length > 8) continue;
    const played = await dialogue.play([...stack(column, height), ...moves]);
    if (stopsOnTime(played)) return played;
  }
  return undefined;
}

/**
 * Slips answers into a game that the program ends on time. They were refused, and the same player
 * was asked again, if it still ends in the same way on the same move.
 */
export async function slipInto(
  dialogue: Dialogue,
  game: Played,
  at: number,
  slipped: readonly Move[],
): Promise<Played & { isRefused: boolean }> {
  const moves = game.moves.toSpliced(at, 0, ...slipped);
  const played = await dialogue.play(moves, moves.length - 1);
  return { ...played, isRefused: endsAs(played, game) };
}

/** The question that follows a refusal is a stop too, but not the same one. */
function endsAs(played: Played, { stop }: Played): boolean {
  if (!stop || !stopsOnTime(played) || played.stop.how !== stop.how) return false;
  if (stop.how === 'question') return asksTheSame(played.stop.screen, stop.screen);
  return played.stop.error?.line === stop.error?.line;
}

/** The run that shows that the board is not of seven columns and six rows, if it is not. */
export async function otherSize(
  dialogue: Dialogue,
  wins: readonly Played[],
): Promise<Run | undefined> {
  const [win] = wins;
  for (const edge of [0, COLUMNS - 1]) {
    const played = await slipInto(dialogue, win, 2, [edge]);
    if (played.isRefused) return played.run;
  }
  const folded = await stacksUp(dialogue, 0, COLUMNS - 1);
  return (
    folded ?? (await wider(dialogue)) ?? (await lower(dialogue)) ?? (await higher(dialogue, wins))
  );
}

/** The game in which two discs typed one way and two typed the other make four in a column. */
async function stacksUp(dialogue: Dialogue, one: Move, other: Move): Promise<Run | undefined> {
  const played = await dialogue.play([one, 2, one, 3, other, 2, other]);
  return stopsOnTime(played) && played.stop.how !== 'crash' ? played.run : undefined;
}

async function wider(dialogue: Dialogue): Promise<Run | undefined> {
  for (const key of dialogue.spelling.outside.slice(0, 2)) {
    const run = await stacksUp(dialogue, key, key);
    if (!run) continue;
    const alias =
      (await stacksUp(dialogue, key, 0)) ?? (await stacksUp(dialogue, key, COLUMNS - 1));
    if (!alias) return run;
  }
  return undefined;
}

async function lower(dialogue: Dialogue): Promise<Run | undefined> {
  const game = await winBeside(dialogue, COLUMNS - 1, 4, 1);
  if (!game) return undefined;
  // With a fifth disc, the other player makes the same moves and wins.
  const five = await dialogue.play([COLUMNS - 1, ...game.moves]);
  if (!stopsOnTime(five)) return undefined;
  const sixth = await slipInto(dialogue, five, 8, [COLUMNS - 1]);
  return sixth.isRefused ? sixth.run : undefined;
}

async function higher(dialogue: Dialogue, wins: readonly Played[]): Promise<Run | undefined> {
  const winsAbove = async (height: number): Promise<Run | undefined> => {
    const played = await dialogue.play([...stack(3, height), 0, 3, 0, 3, 6, 3]);
    return wins.some((win) => endsAs(played, win)) ? played.run : undefined;
  };
  // Columns that have no top at all are a missing check.
  if (await winsAbove(14)) return undefined;
  const toSeventhRow = await winsAbove(4);
  if (toSeventhRow) return toSeventhRow;
  const run = await dialogue.type(stack(3, ROWS + 2));
  const [seventh, eighth] = [1, 2].map((more) => dialogue.screenAfter(run, ROWS + more));
  return dialogue.isQuiet(seventh) && !dialogue.isQuiet(eighth) && !run.error ? run : undefined;
}
