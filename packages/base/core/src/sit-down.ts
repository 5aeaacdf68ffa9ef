import type { Seat } from './bot';
import { GameError } from './error';

/**
 * Gives a bot its seat. `(view) => move` cannot be told from such a bot, and trips over a seat
 * where it expects a view: its `TypeError` then says what to write.
 */
export function sitDown(bot: (seat: Seat<number>) => unknown, seat: Seat<number>): unknown {
  const explain = (error: unknown): never => {
    if (!(error instanceof TypeError)) throw error;
    const text = {
      fr: `Le robot ${seat.player} a échoué en recevant sa place, { player, random } (${error.message}). S'il attend la vue, écrivez ses deux paramètres : (view, legal) => coup.`,
      en: `Bot ${seat.player} failed when given its seat, { player, random } (${error.message}). If it expects the view, write both its parameters: (view, legal) => move.`,
    };
    throw Object.assign(new GameError('bad-options', text, { option: 'bots' }), { cause: error });
  };
  try {
    const answer = bot(seat);
    return answer instanceof Promise ? answer.catch(explain) : answer;
  } catch (error) {
    return explain(error);
  }
}
