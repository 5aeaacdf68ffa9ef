import { Random, type Bookmark } from '@nsi/rng';
import type { Rules } from './options';
import { KINDS, type Kind } from './shape';

/** The pieces that nobody has seen yet. A fixed queue has no generator. */
export interface Supply {
  readonly queue: string;
  readonly random: Bookmark | null;
}

/** The next `count` pieces, or all that a fixed queue has left. */
export function deal(rules: Rules, supply: Supply, count: number): [Kind[], Supply] {
  let { queue, random } = supply;
  while (random && queue.length < count) {
    const generator = new Random(random);
    queue += rules === 'classroom' ? generator.choice(KINDS) : shuffledBag(generator);
    random = generator.state;
  }
  return [Array.from(queue.slice(0, count)) as Kind[], { queue: queue.slice(count), random }];
}

function shuffledBag(generator: Random): string {
  const bag = [...KINDS];
  generator.shuffle(bag);
  return bag.join('');
}
