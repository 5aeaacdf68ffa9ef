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
import { GameError, mismatch } from './error';
import { copyJson, isIntegerIn } from './json';
import type { Locale } from './locale';
import { replay, restore } from './replay';
import { MAX_ACTIONS, type Save } from './save';

/** A game in progress: the stateful face of an engine. A refused call leaves it as it was. */
export class Match<E extends Engine = Engine> {
  readonly engine: E;
  readonly options: OptionsOf<E>;
  // Not `#private`: such fields throw behind Vue's proxies.
  private current: unknown;
  private played: ActionOf<E>[] = [];

  constructor(engine: E, options: NoInfer<OptionsOf<E>> = {}) {
    this.engine = engine;
    this.current = engine.init(options);
    this.options = copyJson(options);
  }

  /** Resumes a save, given as an object or as JSON text. */
  static load<E extends Engine>(engine: E, save: Save | string): Match<E> {
    const { options, actions, state } = restore(engine, save);
    const match = new Match(engine, options);
    match.current = state;
    match.played = copyJson(actions);
    return match;
  }

  get state(): StateOf<E> {
    return this.current as StateOf<E>;
  }

  get actions(): readonly ActionOf<E>[] {
    return this.played;
  }

  get outcome(): EndOf<E> | null {
    return this.engine.outcome(this.current) as EndOf<E> | null;
  }

  get legalActions(): readonly ActionOf<E>[] {
    return this.engine.legalActions(this.current);
  }

  get toPlay(): readonly PlayerOf<E>[] {
    return this.engine.toPlay(this.current);
  }

  /** What a player may know; a spectator by default. */
  view(player: PlayerOf<E> | null = null): ViewOf<E> {
    return this.engine.view(this.current, player) as ViewOf<E>;
  }

  /** What a spectator sees, as text. */
  toText(locale?: Locale): string {
    return this.engine.toText(this.view(), locale);
  }

  /** Plays one action and returns what happened. */
  play(action: ActionOf<E>): readonly EventOf<E>[] {
    if (this.played.length === MAX_ACTIONS) {
      throw new GameError('too-long', {
        fr: `Une partie compte au plus ${MAX_ACTIONS} coups.`,
        en: `A match holds at most ${MAX_ACTIONS} moves.`,
      });
    }
    const { state, events } = this.engine.step(this.current, action);
    this.played.push(copyJson(action));
    this.current = state;
    return events;
  }

  /** Takes back the last actions, by replaying the others. */
  undo(count = 1): void {
    if (!isIntegerIn(count, 0, Infinity)) {
      const subject = { fr: 'Coups à annuler', en: 'Moves to undo' };
      const expected = { fr: 'un entier positif', en: 'a whole number' };
      throw mismatch('bad-action', subject, expected, count);
    }
    const { length } = this.played;
    if (count > length) {
      throw new GameError('nothing-to-undo', {
        fr: `Impossible d'annuler ${count} coup(s) : la partie en compte ${length}.`,
        en: `Cannot undo ${count} move(s): the match has ${length}.`,
      });
    }
    const actions = this.played.slice(0, length - count);
    this.current = replay(this.engine, this.saveOf(actions));
    this.played = actions;
  }

  /** The match as plain JSON, which later moves do not change. */
  save(): Save {
    return copyJson(this.saveOf(this.played));
  }

  private saveOf(actions: readonly unknown[]): Save {
    return { format: 1, game: this.engine.id, options: this.options, actions };
  }
}
