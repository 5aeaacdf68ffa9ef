import { WORDS } from '../words';
import { createLoop } from './loop';
import type { Host, Mode, Screen } from './mode';

/** What can be watched: a replay, or a generator at work. */
export interface Reel {
  readonly position: number;
  /** Where it is known beforehand. */
  readonly length?: number;
  readonly isOver: boolean;
  /** Whether it waits here, as before it shows an answer. */
  readonly isStop?: boolean;
  stepsPerSecond(): number;
  advance(): void;
  seek(position: number): void;
  show: Mode['screen'];
}

/** A reel, with the controls of a video. */
export function playReel(reel: Reel, host: Host, startsAtOnce: boolean): Mode {
  const tick = (): void => {
    if (!host.attempt(advance)) loop.stop();
  };
  const loop = createLoop(() => reel.stepsPerSecond(), tick, host.changed);

  function advance(): void {
    if (!reel.isOver) reel.advance();
    if (reel.isOver || reel.isStop) loop.stop();
  }

  /** Whatever is done by hand stops the reel. */
  const byHand = (task: () => void) => (): void => {
    loop.stop();
    task();
    host.changed();
  };
  const pause = byHand(() => undefined);
  const step = byHand(advance);
  const back = byHand(() => reel.seek(Math.max(reel.position - 1, 0)));
  const finish = byHand(() => {
    if (reel.length !== undefined) reel.seek(reel.length);
    do advance();
    while (!reel.isOver && !reel.isStop);
  });

  function start(): void {
    if (reel.isOver) reel.seek(0);
    loop.start();
    host.changed();
  }

  if (startsAtOnce && !reel.isOver) loop.start();
  return {
    get isRunning() {
      return loop.isRunning;
    },
    start,
    pause,
    undo: back,
    close: () => loop.stop(),
    screen(look): Screen {
      const { position, length, isOver, isStop } = reel;
      const toggle = loop.isRunning ? pause : start;
      const label = loop.isRunning ? WORDS.pause : isOver ? WORDS.review : WORDS.watch;
      const seek = (to: number): void => byHand(() => reel.seek(to))();
      const isStill = length === undefined && isOver && position === 0;
      if (isStill) return reel.show(look);
      return {
        ...reel.show(look),
        isQuiet: loop.isRunning,
        slides: length !== undefined && reel.stepsPerSecond() < 4,
        turn: `${isOver} ${isStop}`,
        slider: length === undefined ? undefined : { at: position, end: length, seek },
        keys: { ' ': toggle, arrowright: step, arrowleft: back, end: finish, home: () => seek(0) },
        buttons: [
          { icon: loop.isRunning ? 'pause' : 'play', label, press: toggle, look: 'primary' },
          { icon: 'stepBack', label: WORDS.back, press: position > 0 && back, look: 'bare' },
          { icon: 'step', label: WORDS.step, press: !isOver && step, look: 'minor' },
          { icon: 'end', label: WORDS.end, press: !isOver && finish, look: 'minor' },
        ],
      };
    },
  };
}
