import type {
  ActionOf,
  EndOf,
  Engine,
  EventOf,
  OptionsOf,
  Outcome,
  StateOf,
  ViewOf,
} from './engine';
import type { Player } from './player';

/** An outcome on which `result === 'win'` narrows `winner` to a player. */
export type Ending<End extends Outcome = Outcome> = End &
  (
    | { readonly result: 'win'; readonly winner: Player }
    | { readonly result: 'loss' | 'draw'; readonly winner: null }
  );

/** An engine whose members are typed in terms of `StateOf<E>` and its like. */
export type Typed<E extends Engine> = Engine<
  OptionsOf<E>,
  StateOf<E>,
  ActionOf<E>,
  EventOf<E>,
  ViewOf<E>,
  Ending<EndOf<E>>
> &
  Omit<E, Exclude<keyof Engine, 'legalMoves'>>;

/** The same engine, for generic code: `typed(engine).init(options)` is a `StateOf<E>`. */
export function typed<E extends Engine>(engine: E): Typed<E> {
  return engine as unknown as Typed<E>;
}
