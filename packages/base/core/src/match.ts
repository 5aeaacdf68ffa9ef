import type {
  ActionOf,
  EndOf,
  Engine,
  EventOf,
  MoveOf,
  OptionsOf,
  PlayerOf,
  StateOf,
  ViewOf,
} from './engine';
import { badAction, gameOver } from './error';
import { copyMoves, freeze } from './handout';
import { copyData, copyJson, isSameData } from './json';
import type { Locale } from './locale';
import {
  notYourTurn,
  requireCount,
  requireListener,
  requirePosition,
  requireSeat,
  tooLong,
} from './match-errors';
import { restore } from './replay';
import { MAX_ACTIONS, type Save } from './save';
import { movesOf, seatsOf } from './seats';
import { stepByValue, timelineFrom, type Timeline } from './timeline';

type Listener<E extends Engine> = (events: readonly EventOf<E>[]) => void;

/** Where a match stands. It is replaced at each change, which is all that Vue needs to see. */
interface Now {
  readonly state: unknown;
  readonly position: number;
  readonly length: number;
  /** By seat, the moves already made towards an action that several play at once. */
  readonly gathered: Readonly<Record<number, unknown>>;
  /** What was handed out, so that it is the same object until the next change. */
  readonly shown: { state?: unknown; actions?: readonly unknown[] };
}

/**
 * A game in progress: the stateful face of an engine. A refused call leaves it as it was, and all
 * that it hands out is either frozen or a copy.
 */
export class Match<E extends Engine = Engine> {
  readonly engine: E;
  readonly options: OptionsOf<E>;
  // Not `#private`: such fields throw behind Vue's proxies. Vue leaves frozen objects alone.
  private readonly timeline: Timeline;
  private now: Now;
  private listeners: readonly Listener<E>[] = Object.freeze([]);

  constructor(engine: E, options: NoInfer<OptionsOf<E>>);
  /** Options may be left out where the game needs none. */
  constructor(
    engine: E & { readonly init: (options: Record<string, never>) => unknown },
    options?: NoInfer<OptionsOf<E>>,
  );
  constructor(engine: E, options: object = {}) {
    const state = engine.init(copyData(options));
    this.engine = engine;
    this.options = freeze(copyJson(options));
    this.timeline = Object.freeze(timelineFrom(engine, state));
    this.now = at(state, 0, 0);
  }

  /** Resumes a save, given as an object or as JSON text. */
  static load<E extends Engine>(engine: E, save: Save | string): Match<E> {
    return restore(engine, save, (options) => {
      const match = new Match(engine, options);
      const record = (action: unknown, state: unknown): void => match.advance(action, state);
      return { result: match, state: match.now.state, record };
    }).result;
  }

  /** Frozen, and the same object until the match changes. It holds the secrets: show a `view`. */
  get state(): StateOf<E> {
    return (this.now.shown.state ??= freeze(this.now.state)) as StateOf<E>;
  }

  /** The actions that led here, as a frozen list. To count them, `position` is cheaper. */
  get actions(): readonly ActionOf<E>[] {
    return (this.now.shown.actions ??= Object.freeze(this.timeline.actionsTo(this.position)));
  }

  /** How many actions led here. */
  get position(): number {
    return this.now.position;
  }

  /** How many actions there are, with those that `redo` would play again. */
  get length(): number {
    return this.now.length;
  }

  get outcome(): EndOf<E> | null {
    return copyData(this.engine.outcome(this.now.state)) as EndOf<E> | null;
  }

  get legalActions(): readonly ActionOf<E>[] {
    return copyMoves(this.engine.legalActions(this.now.state));
  }

  /** Every seat. */
  get players(): readonly PlayerOf<E>[] {
    return seatsOf(this.engine, this.now.state as StateOf<E>);
  }

  /** The seats whose move is awaited. */
  get toPlay(): readonly PlayerOf<E>[] {
    const { state, gathered } = this.now;
    return this.engine.toPlay(state).filter((player) => !(player in gathered));
  }

  /** What one seat may play now: nothing, out of its turn. */
  legalMoves(player: PlayerOf<E>): readonly MoveOf<E>[] {
    if (!this.toPlay.includes(player)) return [];
    return copyMoves(movesOf(this.engine, this.now.state, player)) as MoveOf<E>[];
  }

  /** What a player may know; a spectator by default. */
  view(player: PlayerOf<E> | null = null): ViewOf<E> {
    if (player !== null) requireSeat(player, this.players.length);
    return copyData(this.engine.view(this.now.state, player)) as ViewOf<E>;
  }

  /** What a spectator sees, as text. */
  toText(locale?: Locale): string {
    return this.engine.toText(this.engine.view(this.now.state, null), locale);
  }

  /** Plays one action and returns what happened. */
  play(action: ActionOf<E>): readonly EventOf<E>[];
  /** Plays one seat's move, in its turn only. Moves made at once wait for the last of them. */
  play(move: MoveOf<E>, by: { readonly player: PlayerOf<E> }): readonly EventOf<E>[];
  play(move: unknown, by?: { readonly player: PlayerOf<E> }): readonly EventOf<E>[] {
    if (by === undefined) return this.step(move);
    const { toPlay } = this;
    if (this.outcome) throw gameOver();
    if (!toPlay.includes(by.player)) throw notYourTurn(by.player, toPlay);
    if (!this.engine.legalMoves) return this.step(move);

    const legal = movesOf(this.engine, this.now.state, by.player);
    const index = legal.findIndex((each) => isSameData(each, move));
    if (index === -1)
      throw badAction({ fr: 'un coup de legalMoves', en: 'one of legalMoves' }, move);
    const gathered = { ...this.now.gathered, [by.player]: legal[index] };
    if (toPlay.length === 1) return this.step(gathered);
    this.now = Object.freeze({ ...this.now, gathered });
    return this.announce([]);
  }

  /** Takes back the last actions. They can be redone until another is played. */
  undo(count = 1): void {
    requireCount('undo', count, this.position);
    this.seek(this.position - count);
  }

  /** Plays again the actions that were taken back. */
  redo(count = 1): void {
    requireCount('redo', count, this.length - this.position);
    this.seek(this.position + count);
  }

  /** Goes to the position after so many actions, and keeps the rest to redo. */
  seek(position: number): void {
    requirePosition(position, this.length);
    this.now = at(this.timeline.stateAt(position), position, this.length);
    this.announce([]);
  }

  /** Calls `listener` after each change, with the events of an action. Returns a way to stop. */
  subscribe(listener: Listener<E>): () => void {
    requireListener(listener);
    const own: Listener<E> = (events) => listener(events);
    this.listeners = Object.freeze([...this.listeners, own]);
    return () => {
      this.listeners = Object.freeze(this.listeners.filter((each) => each !== own));
    };
  }

  /** The match as plain JSON, up to its position. Later moves do not change it. */
  save(): Save {
    const actions = this.timeline.actionsTo(this.position);
    return copyJson({ format: 1, game: this.engine.id, options: this.options, actions });
  }

  private step(action: unknown): readonly EventOf<E>[] {
    if (this.position === MAX_ACTIONS) throw tooLong();
    // A state may keep the action that it is given, and the caller may write on that later.
    const { state, events } = stepByValue(this.engine, this.now.state, copyData(action));
    this.advance(action, state);
    return this.announce(events);
  }

  private advance(action: unknown, state: unknown): void {
    this.timeline.record(this.position, copyJson(action), state);
    this.now = at(state, this.position + 1, this.position + 1);
  }

  private announce(events: readonly EventOf<E>[]): readonly EventOf<E>[] {
    // The change is made, so one listener's fault must not keep it from the others.
    const faults: unknown[] = [];
    for (const listener of this.listeners) {
      try {
        if (this.listeners.includes(listener)) listener(copyData(events));
      } catch (fault) {
        faults.push(fault);
      }
    }
    if (faults.length > 0) throw faults[0];
    return copyData(events);
  }
}

const NO_MOVES = Object.freeze({});

function at(state: unknown, position: number, length: number): Now {
  return Object.freeze({ state, position, length, gathered: NO_MOVES, shown: {} });
}
