// What a game tells a page that plays it, beside its picture.
import type { Engine, EventOf, MoveOf, PlayerOf, ViewOf } from './engine';
import type { Locale, Text } from './locale';
import type { Picture } from './picture/picture';

type EventType<E extends Engine> = EventOf<E> extends { type: infer Type } ? Type : string;

/** A key of a real-time game, on the keyboard and under a thumb. */
export interface Control {
  /** Its name among the keys held. */
  readonly key: string;
  /** Values of `KeyboardEvent.key`, in lower case. */
  readonly keyboard: readonly string[];
  readonly label: Text;
  /** What its button shows on a touch screen. Without it, there is none. */
  readonly symbol?: string;
}

/** `people` lists the seats that no bot holds. */
export interface Hosting<E extends Engine = Engine> {
  /** How to play, in a few sentences. */
  readonly help?: Text;
  /** The events to narrate: by default, all in a game of turns, and none in real time. */
  readonly told?: readonly EventType<E>[];
  /** The events after which the picture stands still, so that they can be seen. */
  readonly pauseAfter?: readonly EventType<E>[];
  /** Where the game stands, after the narration. By default, whose turn it is, or who won. */
  standing?(view: ViewOf<E>): Text | undefined;
  /** In real time: the keys, in one group for each thumb. */
  controls?(view: ViewOf<E>, people: readonly number[]): readonly (readonly Control[])[];
  /** In real time: a person's move, from the keys held. By default, the keys themselves. */
  steer?(
    held: readonly string[],
    view: ViewOf<E>,
    player: PlayerOf<E>,
    people: readonly number[],
  ): MoveOf<E>;
  /** In real time: how many times slower than its own speed the game is shown. */
  slowMotion?(view: ViewOf<E>, people: readonly number[]): number;
}

/** A moment in a generator's work. */
export interface Shot {
  /** To be called, if at all, before the next shot is asked for. */
  picture(locale?: Locale): Picture;
  readonly caption: Text;
  /** Whether the film waits here, as before it shows an answer. */
  readonly isStop?: boolean;
}
