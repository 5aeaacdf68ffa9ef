import type { Match, Outcome } from '@nsi/core';
import type { Picture } from '@nsi/core/picture';
import { randomSeed, type Seed } from '@nsi/rng';
import { writeJson } from './attributes';
import { addEntry, Controller } from './controller';
import type { Entry, PageBot } from './session';

/** By name, the `detail` of each event. */
export interface NsiGameEvents {
  'nsi-start': null;
  'nsi-move': { move: unknown; player: number | null; events: readonly unknown[] };
  'nsi-change': null;
  'nsi-end': { outcome: Outcome<number> };
  'nsi-error': { error: unknown };
  'nsi-again': null;
  'nsi-open': { file: File };
}

type Events = { [Type in keyof NsiGameEvents]: CustomEvent<NsiGameEvents[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'nsi-game': NsiGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own
  interface HTMLElementEventMap extends Events {}
}

const PROPERTIES = [
  'bots',
  'decorate',
  'seed',
  'options',
  'save',
  'legal',
  'player',
  'view',
  'match',
];

/** So that a server can import this module. */
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

/** `<nsi-game>`. */
export class NsiGame extends Base {
  readonly #inner = new Controller(this);

  /** For `register`. */
  static add(id: string, entry: Entry): void {
    addEntry(id, entry);
  }

  connectedCallback(): void {
    // Properties set before the element was defined hide its own.
    for (const name of PROPERTIES.filter((one) => Object.hasOwn(this, one))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#inner.connect();
  }

  disconnectedCallback(): void {
    this.#inner.disconnect();
  }

  /** The match on show. Set one to carry it on. */
  get match(): Match | undefined {
    return this.#inner.session?.table?.match ?? this.#inner.kept.match;
  }
  set match(match: Match | undefined) {
    this.#inner.begin({ match });
  }

  /** The seed in use, given or drawn. */
  get seed(): Seed | undefined {
    return this.#inner.session?.seed;
  }
  set seed(seed: Seed | undefined) {
    if (seed === undefined) this.removeAttribute('seed');
    else this.setAttribute('seed', String(seed));
  }

  /** The attribute. It may be set to an object. */
  get options(): string | null {
    return this.getAttribute('options');
  }
  set options(options: object | string | null | undefined) {
    writeJson(this, 'options', options);
  }

  /** The attribute. It may be set to an object. */
  get save(): string | null {
    return this.getAttribute('save');
  }
  set save(save: object | string | null | undefined) {
    writeJson(this, 'save', save);
  }

  /** By seat, `human` or a bot's name. */
  get seats(): Readonly<Record<number, string>> {
    return this.#inner.session?.table?.seats ?? {};
  }

  get isRunning(): boolean {
    return this.#inner.session?.mode.isRunning ?? false;
  }

  get isHumanTurn(): boolean {
    return this.#inner.session?.mode.isHumanTurn ?? false;
  }

  /** By name, more bots for a game of turns. */
  get bots(): Readonly<Record<string, PageBot>> {
    return this.#inner.bots;
  }
  set bots(bots: Readonly<Record<string, PageBot>>) {
    this.#inner.bots = bots;
    this.#inner.begin({ match: this.match, seed: this.seed });
  }

  /** Changes each picture before it is shown. */
  get decorate(): ((picture: Picture, view: never) => Picture) | undefined {
    return this.#inner.decorate;
  }
  set decorate(decorate: ((picture: Picture, view: never) => Picture) | undefined) {
    this.#inner.decorate = decorate;
    this.redraw();
  }

  /** With a view, the element is a bare board: it keeps no match, and only reports moves. */
  get view(): unknown {
    return this.#inner.given.view;
  }
  set view(view: unknown) {
    const isNewUse = (this.#inner.given.view === undefined) !== ((view ?? undefined) === undefined);
    this.#inner.given.view = view ?? undefined;
    if (isNewUse) this.#inner.begin();
    else this.redraw();
  }

  /** The moves that a bare board offers. */
  get legal(): readonly unknown[] | undefined {
    return this.#inner.given.legal;
  }
  set legal(legal: readonly unknown[] | undefined) {
    this.#inner.given.legal = legal;
    this.redraw();
  }

  /** The seat whose view a bare board shows. */
  get player(): number | null | undefined {
    return this.#inner.given.player;
  }
  set player(player: number | null | undefined) {
    this.#inner.given.player = player;
    this.redraw();
  }

  /** A person's move. It is ignored out of their turn, and throws if it is illegal. */
  play(move: unknown): void {
    this.#inner.session?.mode.play?.(move);
  }

  undo(): void {
    this.#inner.session?.mode.undo?.();
  }

  start(): void {
    this.#inner.session?.mode.start?.();
  }

  pause(): void {
    this.#inner.session?.mode.pause?.();
  }

  /** A new game, or the start of the one that the `save` attribute holds. */
  restart(seed?: Seed): void {
    if (seed !== undefined) this.seed = seed;
    this.#inner.begin({ seed: seed ?? randomSeed() });
  }

  /** Saves the match, or a generator's image, as a file. */
  download(): void {
    this.#inner.download();
  }

  /** Opens a save, and asks who plays it if a bot is seated. A bad one changes nothing. */
  open(save: Blob | string): Promise<void> {
    return this.#inner.open(save);
  }

  redraw(): void {
    this.#inner.redraw();
  }
}
