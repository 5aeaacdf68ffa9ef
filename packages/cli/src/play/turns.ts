import { isGameError, seatBots, type Match, type Player, type Text } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import type { Game } from '../games/game';
import type { Seats } from '../seats';
import { narrate, paint, printView } from '../show';
import type { Terminal } from '../terminal';
import { QUIT } from './menu';

interface Table {
  readonly game: Game;
  readonly match: Match;
  readonly bots: Seats;
  readonly seed: Seed;
}

const HINT = '?';
const NEXT_TURN = { fr: 'Entrée pour continuer :', en: 'Enter to go on:' };

/** Plays a turn-based game until it ends or the person leaves. */
export async function playTurns(
  { game, match, bots, seed }: Table,
  terminal: Terminal,
): Promise<void> {
  const nextBotAction = seatBots(game.engine, bots, seed);
  terminal.print({
    fr: `Tapez q pour quitter ou sauvegarder${game.hint ? ', ? pour un conseil' : ''}.`,
    en: `Type q to quit or save${game.hint ? ', ? for a hint' : ''}.`,
  });

  let told: string[] = [];
  while (!match.outcome) {
    const player = match.toPlay.at(0);
    const events =
      player && bots[player]
        ? match.play(nextBotAction(match.state))
        : await askTurn(game, match, player, terminal);
    if (!events) return;
    told = narrate(game, events, terminal);
    for (const line of told) terminal.print(line);
  }
  printView(game, match, told, terminal);
}

/** Asks until a move is accepted, and returns its events; null if the person leaves. */
async function askTurn(
  game: Game,
  match: Match,
  player: Player | undefined,
  terminal: Terminal,
): Promise<readonly unknown[] | null> {
  // The screen is shared, so it shows no more than a spectator may see.
  const view = match.view();
  if (player) terminal.print(`\n${paint(game, view, terminal)}`);
  const prompt: { question: Text; hidden?: boolean } = (player && game.prompt?.(view, player)) ?? {
    question: NEXT_TURN,
  };
  for (;;) {
    const answer = await terminal.ask(prompt.question, prompt);
    if (answer === null || answer.toLowerCase() === QUIT) return null;
    try {
      if (answer === HINT && game.hint) terminal.print(await game.hint(match));
      else if (!player) return match.play(match.legalActions[0]);
      else return match.play(game.readMove?.(answer, view) ?? game.engine.parseAction?.(answer));
    } catch (error) {
      if (!isGameError(error)) throw error;
      terminal.print(error.text);
    }
  }
}
