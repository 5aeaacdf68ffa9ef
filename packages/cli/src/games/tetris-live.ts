import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@nsi/core';
import { games } from '@nsi/games';
import * as tetris from '@nsi/tetris';
import { paint, redraw } from '../show';
import type { Terminal } from '../terminal';
import { drawFrame, FRAME_SIZE } from './tetris-frame';
import { withScreen } from '../screen';
import { Taps } from './tetris-taps';

// W is where Z would be, on a French keyboard.
const BINDINGS: Partial<Record<string, tetris.Key>> = {
  left: 'left',
  right: 'right',
  down: 'softDrop',
  space: 'hardDrop',
  up: 'rotate',
  x: 'rotate',
  z: 'rotateBack',
  w: 'rotateBack',
  c: 'hold',
};
const NEWS = ['lines-cleared', 'points-scored', 'level-reached', 'game-won', 'game-lost'];
const NEWS_TICKS = 3 * tetris.TICKS_PER_SECOND;
const TICK_MILLISECONDS = 1000 / tetris.TICKS_PER_SECOND;
/** After a longer hitch, the game goes on from where it was instead of catching up. */
const MAX_LATE_MILLISECONDS = 100;

const PAUSED = { fr: 'En pause : p pour reprendre.', en: 'Paused: p to go on.' };
const TOO_SMALL = {
  fr: `Agrandissez le terminal à ${FRAME_SIZE.columns} × ${FRAME_SIZE.rows} (q pour quitter).`,
  en: `Enlarge the terminal to ${FRAME_SIZE.columns} × ${FRAME_SIZE.rows} (q to quit).`,
};

/** Plays from the keyboard until the game ends or the player leaves. A saved game starts paused. */
export async function playLive(match: Match<typeof tetris>, terminal: Terminal): Promise<void> {
  const game = await games.tetris();
  const taps = new Taps();
  const player = { isPaused: match.position > 0, hasLeft: false };
  let news = { text: '', until: 0 };

  function onKey(name: string): void {
    const key = BINDINGS[name];
    if (name === 'q') player.hasLeft = true;
    else if (name === 'p') player.isPaused = !player.isPaused;
    else if (key && !player.isPaused) taps.add(key);
  }

  function playTick(): void {
    const events = match.play(taps.next(match.state.keys));
    const last = events.filter(({ type }) => NEWS.includes(type)).at(-1);
    if (!last) return;
    news = { text: tetris.narrate(last, terminal.locale), until: match.state.ticks + NEWS_TICKS };
  }

  function frame(): string {
    const latest = match.state.ticks < news.until ? news.text : '';
    const view = match.view();
    const line = player.isPaused ? terminal.text(PAUSED) : latest;
    return drawFrame(paint(game, view, terminal), view, line, terminal);
  }

  await withScreen(terminal, onKey, async () => {
    let drawn = '';
    let due = performance.now();
    while (!match.outcome && !player.hasLeft) {
      const hasRoom = isLargeEnough(terminal);
      if (!hasRoom) player.isPaused = true;
      if (!player.isPaused) playTick();
      const next = hasRoom ? frame() : terminal.text(TOO_SMALL);
      if (next !== drawn) redraw((drawn = next), terminal);
      due = Math.max(due + TICK_MILLISECONDS, performance.now() - MAX_LATE_MILLISECONDS);
      await sleep(Math.max(0, due - performance.now()));
    }
  });

  terminal.print(paint(game, match.view(), terminal));
  if (match.outcome && news.text) terminal.print(news.text);
}

/** A terminal that does not know its size, and says 0, is given the benefit of the doubt. */
function isLargeEnough({ streams }: Terminal): boolean {
  const { columns = 0, rows = 0 } = streams.stdout as Partial<typeof FRAME_SIZE>;
  return columns * rows === 0 || (columns >= FRAME_SIZE.columns && rows >= FRAME_SIZE.rows);
}
