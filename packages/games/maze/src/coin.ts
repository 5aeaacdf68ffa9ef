import type { Random } from '@nsi/rng';

/** Fair tosses, 32 to each word of the generator: several times faster than a draw a toss. */
export class Coin {
  private bits = 0;
  private left = 0;

  constructor(private readonly random: Random) {}

  /** 0 or 1. */
  toss(): number {
    if (this.left === 0) {
      this.bits = this.random.getrandbits(32) | 0;
      this.left = 32;
    }
    return (this.bits >> --this.left) & 1;
  }
}
