import { missingSeed, readOptions } from '@nsi/core';
import { createGrid, sizeOf } from '@nsi/grid';
import { Random } from '@nsi/rng';
import { centred, type Board } from './board';
import { options, type Options } from './options';
import { patternNamed } from './patterns';

export const settingsOf = (given: Options): Required<Omit<Options, Start>> & Pick<Options, Start> =>
  readOptions<Options, Start>(options, given);

type Start = 'board' | 'seed';

/** The board given, or else the pattern named, or else cells drawn at random. */
export function firstBoard(given: Options): Board {
  const { board, pattern, seed, density, rows, columns } = settingsOf(given);
  if (board) {
    const own = sizeOf(board);
    return centred(board, { rows: given.rows ?? own.rows, columns: given.columns ?? own.columns });
  }
  if (pattern !== 'random') return centred(patternNamed(pattern), { rows, columns });
  if (seed === undefined) throw missingSeed('pattern');
  const random = new Random(seed);
  return createGrid({ rows, columns }, () => (random.random() < density / 100 ? 1 : 0));
}
