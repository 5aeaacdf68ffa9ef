import type {
  ActionOf,
  EndOf,
  Engine,
  EventOf,
  OptionsOf,
  PlayerOf,
  StateOf,
  ViewOf,
} from './engine';

/** An engine whose members are typed in terms of `StateOf<E>` and its like. */
export type Typed<E extends Engine> = Engine<
  OptionsOf<E>,
  StateOf<E>,
  ActionOf<E>,
  EventOf<E>,
  ViewOf<E>,
  EndOf<E>,
  PlayerOf<E>
> &
  Omit<E, Exclude<keyof Engine, 'legalMoves'>>;

/** The same engine, for generic code: `typed(engine).init(options)` is a `StateOf<E>`. */
export function typed<E extends Engine>(engine: E): Typed<E> {
  return engine as unknown as Typed<E>;
}
