import { badAction, isGameError, type Forfeit, type Match, type Text } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { nameOf, type Game } from '../games/game';
import { startGame, type Seats } from '../seats';
import { narrate, paint, printView } from '../show';
import type { Terminal } from '../terminal';
import { QUIT } from './menu';

interface Table {
  readonly game: Game;
  readonly match: Match;
  readonly seats: Seats;
  readonly seed: Seed;
}

const HINT = '?';
const MAX_LISTED = 20;
const NEXT_TURN = { fr: 'Entrée pour continuer :', en: 'Enter to go on:' };

/** Plays a turn-based game until it ends, the person leaves or a bot forfeits. */
export async function playTurns(table: Table, terminal: Terminal): Promise<Forfeit<number> | null> {
  const { game, match, seats, seed } = table;
  const hasHint = game.advise !== undefined || game.hint !== undefined;
  const quit = quitWord(table);
  const nextRuling = startGame(game.engine, seats, seed);
  terminal.print({
    fr: `Tapez ${quit} pour quitter ou sauvegarder${hasHint ? ', ? pour un conseil' : ''}.`,
    en: `Type ${quit} to quit or save${hasHint ? ', ? for a hint' : ''}.`,
  });

  let told: string[] = [];
  while (!match.outcome) {
    const player = match.toPlay.at(0);
    const ruling = player && seats.bots[player] ? await nextRuling(match.state) : undefined;
    if (ruling?.forfeit) return ruling.forfeit;
    const events = ruling
      ? match.play(ruling.action)
      : await askTurn(table, player, quit, terminal);
    if (!events) return null;
    told = narrate(game, events, terminal);
    for (const line of told) terminal.print(line);
  }
  printView(game, match, told, terminal);
  return null;
}

/** In a game of letters, `q` is a move. */
function quitWord({ game, match }: Table): string {
  try {
    readMove({ ...game, readMove: undefined }, QUIT, null, match);
    return `:${QUIT}`;
  } catch {
    return QUIT;
  }
}

/** Asks until a move is accepted, and returns its events; null if the person leaves. */
async function askTurn(
  { game, match, seats }: Table,
  player: number | undefined,
  quit: string,
  terminal: Terminal,
): Promise<readonly unknown[] | null> {
  // A screen that people share shows no more than a spectator may see.
  const isAlone = player && seats.people === 1;
  const view = match.view(isAlone ? player : null);
  // A simulation is shown at each step, where a game of cards is only told.
  if (player ?? game.engine.TICKS_PER_SECOND) terminal.print(`\n${paint(game, view, terminal)}`);
  const prompt: { question: Text; hidden?: boolean } = (player
    ? game.prompt?.(view, player)
    : undefined) ?? {
    question: player ? askMove(nameOf(game, player)) : NEXT_TURN,
  };
  for (;;) {
    const answer = await terminal.ask(prompt.question, prompt);
    if (answer === null || answer.toLowerCase() === quit) return null;
    try {
      const hint = answer === HINT && ((await game.advise?.(match)) ?? game.hint?.(view));
      if (hint) terminal.print(hint);
      else if (!player) return match.play(match.legalActions[0]);
      else return match.play(readMove(game, answer, view, match));
    } catch (error) {
      if (!isGameError(error)) throw error;
      terminal.print(error.text);
    }
  }
}

function askMove({ fr, en }: Text): Text {
  return { fr: `${fr}, votre coup ?`, en: `${en}, your move?` };
}

/** A game with no way to read a move takes one of its legal moves, as JSON writes it. */
function readMove(game: Game, text: string, view: unknown, match: Match): unknown {
  if (game.readMove) return game.readMove(text, view);
  if (game.engine.parseAction) return game.engine.parseAction(text);
  const spell = (written: string): string => written.replace(/["\s]/g, '').toLowerCase();
  const moves = match.legalActions.map((move) => spell(JSON.stringify(move)));
  if (moves.includes(spell(text))) return match.legalActions[moves.indexOf(spell(text))];
  const some = moves.slice(0, MAX_LISTED).join(' ') + (moves.length > MAX_LISTED ? ' …' : '');
  throw badAction({ fr: `un coup parmi ${some}`, en: `one of ${some}` }, text);
}
