// A mark needs proof that each answer drops one disc, for two players in turn, on the usual board.
import { aDraw } from '../games/suite';
import { Dialogue, stopsOnTime, type Played, type Spelling, type Stopped } from './dialogue';
import { asksTheSame, linesOf, type Run, type Runner } from './run';
import { otherSize, shortWins } from './size';

export interface Driven {
  readonly dialogue: Dialogue;
  /** The short wins on which the proof rests. */
  readonly wins: readonly Stopped[];
  /** They are all one player's. */
  readonly isOneSided: boolean;
}

export interface Examined {
  readonly proved?: Driven;
  readonly cause?: 'other-size' | 'never-ends' | 'not-two-players';
  readonly shown?: Run;
  /** Further answers would be moves. */
  readonly isGame?: boolean;
}

const SPELLINGS: readonly Spelling[] = [
  { keys: '1234567'.split(''), outside: ['8', '0', '-1', '99'] },
  { keys: '0123456'.split(''), outside: ['7', '-1', '99'] },
  { keys: 'ABCDEFG'.split(''), outside: ['H', 'Z'] },
  { keys: 'abcdefg'.split(''), outside: ['h', 'z'] },
];

/** Each would win for one person who plays alone, or against the computer. */
const SOLO_WINS = ['22222', '33333', '44444', '1234', '2345', '4321'].map((moves) =>
  moves.split('').map(Number),
);

interface Reading {
  readonly dialogue: Dialogue;
  readonly played: readonly Played[];
  readonly wins: readonly Stopped[];
  readonly score: number;
}

/** Tries the question at which a run stands as the first move of a game. */
export async function examine(runner: Runner, { answers, screens }: Run): Promise<Examined> {
  const readings: Reading[] = [];
  let examined: Examined = {};
  for (const spelling of SPELLINGS) {
    if (/\D/.test(spelling.keys[0]) && readings.some(({ wins }) => wins.length > 1)) break;
    const dialogue = await Dialogue.after(runner, answers, spelling);
    if (!dialogue) {
      if (!examined.isGame) examined = await examineShortGame(runner, answers, spelling);
      continue;
    }
    const { quiet } = dialogue;
    const previous = screens.at(-2);
    // The opening would hold a move.
    if (previous && quiet.slice(2).some((screen) => asksTheSame(screen, previous))) continue;

    // A menu shows the same page for the same key, where a board changes.
    const isGame =
      startsInLoop(dialogue) && new Set(quiet.slice(1).map(({ text }) => text)).size > 3;
    const solo = await soloWin(dialogue);
    const reading = solo ? undefined : await read(dialogue);
    if (reading) readings.push(reading);
    if (isGame && !examined.isGame) {
      const cause = reading?.played.every(({ stop }) => !stop) ? 'never-ends' : 'not-two-players';
      examined = { isGame, cause, shown: (solo ?? reading?.played[0])?.run };
    }
  }

  const best = readings.sort((a, b) => b.score - a.score).at(0);
  if (!best || !(await provesTwoPlayers(best))) return examined;
  const odd = await otherSize(best.dialogue, best.wins[0]);
  if (odd) return { isGame: true, cause: 'other-size', shown: odd };
  return { proved: { dialogue: best.dialogue, wins: best.wins, isOneSided: isOneSided(best) } };
}

/** A game that the computer wins at once is still a game, and no opening. */
async function examineShortGame(
  runner: Runner,
  opening: readonly string[],
  { keys }: Spelling,
): Promise<Examined> {
  const shown = await runner([...opening, keys[3], keys[3], keys[3]]);
  const [first, ...next] = shown.screens.slice(opening.length);
  const texts = next.filter((screen) => asksTheSame(first, screen)).map(({ text }) => text);
  const isGame = new Set(texts).size === 3 && texts.every((text) => linesOf(text).length > 3);
  return isGame ? { isGame, cause: 'not-two-players', shown } : {};
}

const startsInLoop = ({ quiet }: Dialogue): boolean => asksTheSame(quiet[0], quiet[2]);

const isOneSided = ({ wins }: Reading): boolean =>
  new Set(wins.map(({ moves }) => moves.length % 2)).size === 1;

async function soloWin(dialogue: Dialogue): Promise<Played | undefined> {
  for (const moves of SOLO_WINS) {
    const played = await dialogue.play(moves);
    if (played.stop && played.stop.how !== 'crash') return played;
  }
  return undefined;
}

/** A program that counts from 1 often takes 0 for its last column, so the edges decide. */
async function read(dialogue: Dialogue): Promise<Reading> {
  const played: Played[] = [];
  for (const moves of shortWins()) played.push(await dialogue.play(moves));
  const wins = played.filter(stopsOnTime);
  let score = wins.length + (isAnnounced(dialogue) ? 0.5 : 0);
  for (const edge of [0, 6]) {
    if (dialogue.isQuiet(dialogue.screenAfter(await dialogue.type([edge]), 1))) score += 2;
  }
  return { dialogue, played, wins, score };
}

/** Whether the screens name the first and last columns so, as in "1 à 7" or in a header. */
function isAnnounced({ quiet, spelling }: Dialogue, keys = spelling.keys): boolean {
  const span = `${keys[0]}(\\W{1,3}|\\W+(à|a|et|to|and)\\W+)${keys[6]}`;
  const header = keys.join('[\\W_]*');
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${span}|${header})(?![\\p{L}\\d])`, 'u');
  return quiet.some(({ text }) => pattern.test(text));
}

/** Played from 0, though it speaks of columns from 1. */
export const isAnnouncedOtherwise = (dialogue: Dialogue): boolean =>
  dialogue.spelling === SPELLINGS[1] &&
  !isAnnounced(dialogue) &&
  isAnnounced(dialogue, SPELLINGS[0].keys);

async function provesTwoPlayers(reading: Reading): Promise<boolean> {
  const { dialogue, played, wins } = reading;
  // One question before the first move would pass for the first player's turn.
  if (wins.length < 2 || (isOneSided(reading) && !startsInLoop(dialogue))) return false;

  // A computer may win on time by chance, but it would fill the board before 22 answers.
  const isRare = wins.length <= played.length / 2;
  if (isRare && (await dialogue.play(aDraw().slice(0, 22))).stop) return false;

  // The other player's answers are discs too, since they can block.
  for (const { moves } of wins) {
    const [winning] = moves.slice(-1);
    if (!(await dialogue.play([...moves.slice(0, -2), winning, winning])).stop) return true;
  }
  return false;
}
