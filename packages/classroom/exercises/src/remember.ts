import { Random } from '@nsi/rng';

/** Draws something costly from a seed, and keeps it for the next copy of the class. */
export function remember<T>(
  name: string,
  draw: (random: Random) => T,
): (seed: number | string) => T {
  let last: { seed: number | string; value: T } | undefined;
  return (seed) => {
    if (last?.seed !== seed) last = { seed, value: draw(new Random(`${name}:${seed}`)) };
    return last.value;
  };
}
