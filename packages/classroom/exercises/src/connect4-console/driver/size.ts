// Tells a board of another size from a check that is missing.
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';
import { aDraw, allGames } from '../games/suite';
import { stopsOnTime, type Dialogue, type Move, type Played } from './dialogue';
import { asksTheSame, type Run } from './run';

const MAX_ROWS = 12;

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

/** A game that the program ends on time, after `height` discs in a column that it leaves alone. */
export async function winBeside(
  dialogue: Dialogue,
  column: number,
  height: number,
): Promise<Played | undefined> {
  for (const moves of shortWins()) {
    if (moves.includes(column) || moves.length > 8) continue;
    const played = await dialogue.play([...range(height).map(() => column), ...moves]);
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
  const play = (answers: readonly Move[]): Promise<Played> =>
    dialogue.play(game.moves.toSpliced(at, 0, ...answers), game.moves.length + answers.length - 1);
  const played = await play(slipped);
  if (endsAs(played, game)) return { ...played, isRefused: true };

  // A program may wait for Enter after it complains, and only then ask again.
  const patient: Move[] = [];
  for (const move of slipped) {
    patient.push(move);
    const run = await dialogue.type([...game.moves.slice(0, at), ...patient, '']);
    const [complaint, next] = [0, 1].map((n) => dialogue.screenAfter(run, at + patient.length + n));
    if (complaint && next && !dialogue.asksForMove(complaint) && dialogue.asksForMove(next))
      patient.push('');
  }
  const pauses = patient.length > slipped.length;
  return { ...played, isRefused: pauses && endsAs(await play(patient), game) };
}

/** The question that follows a refusal is a stop too, but not the same one. */
function endsAs(played: Played, { stop }: Played): boolean {
  if (!stop || !stopsOnTime(played) || played.stop.how !== stop.how) return false;
  if (stop.how === 'question') return asksTheSame(played.stop.screen, stop.screen);
  return played.stop.error?.line === stop.error?.line;
}

/** The run that shows that the board is not of seven columns and six rows, if it is not. */
export async function otherSize(dialogue: Dialogue, win: Played): Promise<Run | undefined> {
  for (const edge of [0, COLUMNS - 1]) {
    const played = await slipInto(dialogue, win, 2, [edge]);
    if (played.isRefused) return played.run;
  }
  const folded = await stacksUp(dialogue, 0, COLUMNS - 1);
  return folded ?? (await wider(dialogue)) ?? (await otherHeight(dialogue));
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

/** A column is as high as the discs that it takes before a refusal. With none, a check is missing. */
async function otherHeight(dialogue: Dialogue): Promise<Run | undefined> {
  if (stopsOnTime(await dialogue.play(aDraw()))) return undefined;
  const winsAtTheTop = stopsOnTime(await dialogue.play([3, 3, 3, 0, 3, 0, 3, 6, 3]));
  for (let height = winsAtTheTop ? ROWS : ROWS - 1; height <= MAX_ROWS; height++) {
    const game = await winBeside(dialogue, COLUMNS - 1, height);
    const more = game && (await slipInto(dialogue, game, height + 3, [COLUMNS - 1]));
    if (more?.isRefused) return height === ROWS ? undefined : more.run;
  }
  return undefined;
}
