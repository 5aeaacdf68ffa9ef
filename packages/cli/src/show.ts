import { setTimeout as sleep } from 'node:timers/promises';
import type { Forfeit, Match, Ruling, Text } from '@nsi/core';
import { nameOf, type Game } from './games/game';
import type { Terminal } from './terminal';

type Rulings = Iterable<Ruling<unknown, number>> | AsyncIterable<Ruling<unknown, number>>;

const HOME = '\x1b[H';
const CLEAR_SCREEN = '\x1b[2J';
const CLEAR_LINE_END = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';
const TURNS_PER_SECOND = 2;
const FRAMES_PER_SECOND = 30;

export function paint(game: Game, view: unknown, terminal: Terminal): string {
  return game.paint?.(view, terminal) ?? game.engine.toText(view, terminal.locale);
}

export function narrate(game: Game, events: readonly unknown[], terminal: Terminal): string[] {
  return events.map((event) => game.engine.narrate(event, terminal.locale));
}

/** Draws over the previous frame, without the flicker of clearing it first. */
export function redraw(frame: string, terminal: Terminal): void {
  const lines = frame.replaceAll('\n', `${CLEAR_LINE_END}\n`);
  terminal.streams.stdout.write(`${HOME}${lines}${CLEAR_LINE_END}\n${CLEAR_BELOW}`);
}

function clearScreen(terminal: Terminal): void {
  terminal.streams.stdout.write(CLEAR_SCREEN);
}

function describeOutcome(game: Game, { outcome, state }: Match): Text {
  if (!outcome) return { fr: 'Partie en cours', en: 'Game unfinished' };
  if (outcome.result === 'draw') return { fr: 'Match nul', en: 'Draw' };
  if (outcome.result === 'loss') return { fr: 'Partie perdue', en: 'Game lost' };
  if (game.defaultBotsFor(state).length === 1) return { fr: 'Partie gagnée', en: 'Game won' };
  return { fr: `Le joueur ${outcome.winner} gagne`, en: `Player ${outcome.winner} wins` };
}

export function describeForfeit(game: Game, { player, text }: Forfeit<number>): Text {
  const { fr, en } = nameOf(game, player);
  return { fr: `${fr} perd par forfait. ${text.fr}`, en: `${en} forfeits. ${text.en}` };
}

/** "Player 1 wins after 21 moves." */
export function printResult(game: Game, match: Match, terminal: Terminal): void {
  const { fr, en } = describeOutcome(game, match);
  const length = match.position;
  const rate = game.engine.TICKS_PER_SECOND;
  if (rate && game.defaultBots.length === 0) {
    // A simulation has no winner, and its time is only that of the display.
    terminal.print({ fr: `Fin à l'étape ${length}.`, en: `Ended at step ${length}.` });
    return;
  }
  const seconds = rate && `${Math.round(length / rate)} s`;
  terminal.print({
    fr: `${fr} après ${seconds ?? `${length} coup${length > 1 ? 's' : ''}`}.`,
    en: `${en} after ${seconds ?? `${length} move${length === 1 ? '' : 's'}`}.`,
  });
}

/** Plays the actions out: told move by move if the game has turns, then its last view. */
export async function tell(
  game: Game,
  match: Match,
  rulings: Rulings,
  terminal: Terminal,
): Promise<void> {
  let last: string[] = [];
  for await (const { action, forfeit } of rulings) {
    if (forfeit) {
      printView(game, match, [], terminal);
      terminal.print(describeForfeit(game, forfeit));
      return;
    }
    const events = match.play(action);
    if (game.engine.TICKS_PER_SECOND) continue;
    last = narrate(game, events, terminal);
    if (last.length > 0) terminal.print(last.join('\n'));
    await terminal.flush();
  }
  printView(game, match, last, terminal);
  printResult(game, match, terminal);
}

/** Prints the view, unless the narration has just said all of it. */
export function printView(
  game: Game,
  match: Match,
  told: readonly string[],
  terminal: Terminal,
): void {
  const view = paint(game, match.view(), terminal);
  const story = told.join('\n');
  if (!view.split('\n').every((line) => story.includes(line))) terminal.print(view);
}

/** Plays the actions out at a person's pace. Off a screen, prints a frame a turn or a second. */
export async function watch(
  game: Game,
  match: Match,
  rulings: Rulings,
  terminal: Terminal,
): Promise<void> {
  const ticks = game.engine.TICKS_PER_SECOND;
  const stepsPerFrame = Math.ceil((ticks ?? 1) / (terminal.isScreen ? FRAMES_PER_SECOND : 1));
  const start = performance.now();
  if (terminal.isScreen) clearScreen(terminal);

  for await (const { action, forfeit } of rulings) {
    if (forfeit) {
      terminal.print(describeForfeit(game, forfeit));
      return;
    }
    match.play(action);
    const steps = match.position;
    if (steps % stepsPerFrame !== 0 && !match.outcome) continue;
    const frame = paint(game, match.view(), terminal);
    if (terminal.isScreen) {
      redraw(frame, terminal);
      const due = start + (1000 * steps) / (ticks ?? TURNS_PER_SECOND);
      await sleep(Math.max(0, due - performance.now()));
    } else {
      terminal.print(`${frame}\n`);
      await terminal.flush();
    }
  }
  printResult(game, match, terminal);
}
