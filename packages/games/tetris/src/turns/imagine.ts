import { badState } from '@nsi/core';
import type { RandomSource } from '@nsi/rng';
import { emptyBoard, HIDDEN_ROWS } from '../board';
import { KINDS } from '../shape';
import type { Falling, State, View } from '../state';
import { init } from './rules';

/**
 * A state that the view could be of, with other pieces to come. They are drawn without end, even
 * where the game has a fixed queue, and the rows above the grid are empty: a view shows neither.
 */
export function imagine(view: View, random: RandomSource): State {
  if (!(view as Partial<View> | null | undefined)?.board) throw badState(view, 'view');
  const { rules, ticks, pieces, lines, level, score, next, hold, streak, backToBack } = view;
  const { internal, keys } = init({ rules, queue: 'O' });
  return {
    ...{ rules, ticks, pieces, lines, level, score, next, hold, streak, backToBack, keys },
    outcome: view.outcome,
    secret: { queue: restOfBag(view, random), random: { seed: random.getrandbits(32), used: 0 } },
    internal: {
      ...internal,
      matrix: [...emptyBoard(HIDDEN_ROWS), ...view.board],
      falling: internal.falling && fallingIn(view, internal.falling),
    },
  };
}

function fallingIn({ piece, box, canHold }: View, fresh: Falling): Falling | null {
  if (!piece || !box) return null;
  const row = box.row + HIDDEN_ROWS;
  return {
    ...fresh,
    piece: { ...box, kind: piece.kind, row },
    lowestRow: row,
    isFromHold: !canHold,
  };
}

/** Under guideline rules, the kinds that the bag being dealt has not yet shown, in any order. */
function restOfBag({ rules, pieces, hold, next }: View, random: RandomSource): string {
  if (rules === 'classroom') return '';
  const drawn = (pieces + 1 + (hold ? 1 : 0) + next.length) % KINDS.length;
  if (drawn === 0) return '';
  const unseen = KINDS.filter((kind) => !next.slice(-drawn).includes(kind));
  return random.sample(unseen, KINDS.length - drawn).join('');
}
