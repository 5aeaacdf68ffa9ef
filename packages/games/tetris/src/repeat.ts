import type { Input } from './keys';

type Direction = 'left' | 'right';

/** Key repeat: its settings, the arrow in charge, and for how many ticks it has been. */
export interface Repeat {
  readonly delay: number;
  readonly interval: number;
  readonly direction: Direction | null;
  readonly ticks: number;
}

/** Of two arrows held, the later one wins; pressed on the same tick, they cancel out. */
function directionOf({ held, pressed }: Input, before: Direction | null): Direction | null {
  const alone = (keys: Input['held']): Direction | null => {
    if (keys.includes('left') === keys.includes('right')) return null;
    return keys.includes('left') ? 'left' : 'right';
  };
  if (!held.includes('left') || !held.includes('right')) return alone(held);
  return pressed.includes('left') || pressed.includes('right') ? alone(pressed) : before;
}

export function repeatAfter(repeat: Repeat, input: Input): Repeat {
  const direction = directionOf(input, repeat.direction);
  const ticks = direction && direction === repeat.direction ? repeat.ticks + 1 : 0;
  return { ...repeat, direction, ticks };
}

/** The shift due on this tick: at once, after the delay, then at each interval. */
export function shiftDue({ delay, interval, direction, ticks }: Repeat): Direction | null {
  return ticks === 0 || (ticks >= delay && (ticks - delay) % interval === 0) ? direction : null;
}
