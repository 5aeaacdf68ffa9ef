import { requireInteger } from './require';
import { keyOf, type Seed } from './seed';
import { Twister, WORDS } from './twister';

/** A place in a generator's stream, as plain JSON. `used` counts 32-bit words. */
export interface Bookmark {
  readonly seed: Seed;
  readonly used: number;
}

/** Resuming with no checkpoint replays the stream, which at this cap takes under a second. */
const MAX_USED = 100_000_000;
const MAX_CHECKPOINTS = 64;

interface Checkpoint {
  readonly seed: Seed;
  readonly twister: Twister;
}

/** Entries are only ever copied, so two branches from one bookmark cannot disturb each other. */
const checkpoints: Checkpoint[] = [];

function nearestCheckpoint({ seed, used }: Bookmark): Twister | undefined {
  let nearest: Twister | undefined;
  for (const checkpoint of checkpoints) {
    const { twister } = checkpoint;
    if (checkpoint.seed !== seed || twister.used > used) continue;
    if (nearest === undefined || twister.used > nearest.used) nearest = twister;
  }
  return nearest;
}

/** The twister at a bookmark. In ordinary play, it is fewer than 624 words from a checkpoint. */
export function resume(bookmark: Bookmark): Twister {
  const { seed, used } = bookmark;
  requireInteger('used', used, 0, MAX_USED);
  const nearest = nearestCheckpoint(bookmark);
  const twister = nearest?.copy() ?? Twister.fromKey(keyOf(seed));
  twister.skipTo(used);

  // A checkpoint serves at no cost as far as the end of its words.
  if (nearest === undefined || Math.ceil(used / WORDS) > Math.ceil(nearest.used / WORDS)) {
    checkpoints.push({ seed, twister: twister.copy() });
    if (checkpoints.length > MAX_CHECKPOINTS) checkpoints.shift();
  }
  return twister;
}
