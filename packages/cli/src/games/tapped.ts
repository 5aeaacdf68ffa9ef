import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@nsi/core';
import { paint, redraw } from '../show';
import type { Terminal } from '../terminal';
import type { Game } from './game';
import { withScreen } from '../screen';

const HELP = {
  fr: 'Flèches : jouer ; p : pause ; q : quitter.',
  en: 'Arrows: play; p: pause; q: quit.',
};

/** Plays a real-time game by taps, one a tick. It waits for the first. */
export async function playTapped(game: Game, match: Match, terminal: Terminal): Promise<void> {
  const keys = match.legalActions.flat();
  const taps: string[] = [];
  const player = { isPaused: true, hasLeft: false };

  function onKey(name: string): void {
    if (name === 'q') player.hasLeft = true;
    else if (name === 'p') player.isPaused = !player.isPaused;
    else if (keys.includes(name)) {
      player.isPaused = false;
      // A key that is held down repeats faster than the game ticks.
      if (taps.at(-1) !== name) taps.push(name);
    }
  }

  await withScreen(terminal, onKey, async () => {
    while (!match.outcome && !player.hasLeft) {
      const tick = sleep(1000 / (game.engine.TICKS_PER_SECOND ?? 1));
      if (!player.isPaused) match.play(taps.splice(0, 1));
      redraw(`${paint(game, match.view(), terminal)}\n${terminal.text(HELP)}`, terminal);
      await tick;
    }
  });
  terminal.print(paint(game, match.view(), terminal));
}
