import { Random } from '@nsi/rng';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { timed, type Row, type Sample } from '../row';

const DRAWS = 200_000_000;
const SHUFFLES = 2_000_000;
const CARDS = 32;

/** The two seed differently, so their streams differ: each is checked to be fair instead. */
function drawing(next: () => number): Sample {
  const countHighBits = (): number => {
    let high = 0;
    for (let draw = 0; draw < DRAWS; draw++) high += next() >>> 31;
    return high;
  };
  return timed(DRAWS, countHighBits, (high) => (high / DRAWS).toFixed(3));
}

function shuffling(shuffle: (cards: number[]) => void): Sample {
  const cards = Array.from({ length: CARDS }, (_, card) => card);
  const sumTopCards = (): number => {
    let sum = 0;
    for (let round = 0; round < SHUFFLES; round++) {
      shuffle(cards);
      sum += cards[0];
    }
    return sum;
  };
  return timed(
    SHUFFLES,
    sumTopCards,
    (sum) => `${new Set(cards).size} cards, mean ${(sum / SHUFFLES).toFixed(1)}`,
  );
}

export const draws: Row = {
  id: 'rng-draws',
  unit: 'words',
  expected: '0.500',
  contenders: [
    {
      name: '@nsi/rng',
      measure() {
        const random = new Random(42);
        return drawing(() => random.getrandbits(32));
      },
    },
    {
      name: 'pure-rand',
      measure() {
        const generator = mersenne(42);
        return drawing(() => generator.next());
      },
    },
  ],
};

export const shuffles: Row = {
  id: 'rng-shuffles',
  unit: 'shuffles',
  expected: '32 cards, mean 15.5',
  contenders: [
    {
      name: '@nsi/rng',
      measure() {
        const random = new Random(42);
        return shuffling((cards) => random.shuffle(cards));
      },
    },
    {
      name: 'pure-rand',
      measure() {
        const generator = mersenne(42);
        return shuffling((cards) => {
          for (let last = cards.length - 1; last > 0; last--) {
            const other = uniformInt(generator, 0, last);
            const card = cards[last];
            cards[last] = cards[other];
            cards[other] = card;
          }
        });
      },
    },
  ],
};
