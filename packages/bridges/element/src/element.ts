import { isGameError, Match, type Outcome, type Text } from '@nsi/core';
import type { Picture, Shape } from '@nsi/core/picture';
import { randomSeed, type Seed } from '@nsi/rng';
import { h, render } from 'preact';
import { isOption, readLocale, readSeats } from './attributes';
import type { Given } from './modes/board';
import { SPEEDS, type Button, type Host, type Screen, type Table } from './modes/mode';
import { canReseat, openSession, optionsOf, seatings } from './session';
import type { Entry, PageBot, Session, Wishes } from './session';
import { slide } from './ui/drawing';
import { download, pickFile, readText } from './ui/files';
import { Frame, type Question } from './ui/frame';
import { createInput } from './ui/input';
import { notLoaded, WORDS } from './words';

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

const NARROW_PIXELS = 560;
const PROPERTIES = ['bots', 'decorate', 'seed', 'legal', 'player', 'view', 'match'];
const entries = new Map<string, Entry>();
const connected = new Set<NsiGame>();

/** So that a server can import this module. */
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

/** `<nsi-game>`. */
export class NsiGame extends Base {
  readonly #root = this.attachShadow({ mode: 'open' });
  // A game's options are attributes too, so they cannot be listed beforehand.
  readonly #attributes = new MutationObserver((records) => this.#follow(records));
  readonly #size = new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect.width));
  readonly #given: Given = {};
  readonly #host: Host = {
    redraw: () => this.redraw(),
    changed: () => this.#announce('nsi-change'),
    emit: (type, detail) => this.#emit(type, detail),
    attempt: (task) => this.#attempt(task),
    report: (error) => this.#report(error),
    again: () => this.#emit('nsi-again') && this.restart(),
    speed: () => SPEEDS.find((speed) => speed === this.getAttribute('speed')) ?? 'normal',
    decorate: (picture, view) => this.#decorate?.(picture, view as never) ?? picture,
  };
  readonly #input = createInput(this.#root, {
    screen: () => (this.#question ? undefined : this.#screen),
    choose: (shape) => this.#attempt(() => this.#choose(shape)),
    attempt: this.#host.attempt,
    leave: () => this.#session?.mode.leave?.(),
  });
  #listening?: AbortController;
  #session?: Session;
  /** What to carry on with, once the element is in a page and its game is known. */
  #kept: Pick<Wishes, 'match' | 'seed'> = {};
  #screen?: Screen;
  #question?: Question;
  #problem?: Text;
  #narrow = false;
  #bots: Wishes['bots'] = {};
  #decorate?: (picture: Picture, view: never) => Picture;

  /** For `register`. @internal */
  static add(id: string, entry: Entry): void {
    entries.set(id, entry);
    for (const tag of connected) if (tag.#entry === entry && !tag.#session) tag.#begin(tag.#kept);
  }

  connectedCallback(): void {
    // Properties set before the element was defined hide its own.
    for (const name of PROPERTIES.filter((one) => Object.hasOwn(this, one))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    connected.add(this);
    this.#listening = new AbortController();
    this.#input.listen(this.#listening.signal);
    this.#attributes.observe(this, { attributeOldValue: true });
    this.#size.observe(this);
    this.#begin(this.#kept);
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#listening?.abort();
    this.#attributes.disconnect();
    this.#size.disconnect();
    this.#kept = { match: this.#session?.table?.match, seed: this.#session?.seed };
    this.#end();
  }

  /** The match on show. Set one to carry it on. */
  get match(): Match | undefined {
    return this.#current?.table?.match ?? this.#kept.match;
  }
  set match(match: Match | undefined) {
    this.#attributes.takeRecords();
    this.#begin({ match });
  }

  /** The seed in use, given or drawn. */
  get seed(): Seed | undefined {
    return this.#current?.seed;
  }
  set seed(seed: Seed | undefined) {
    if (seed === undefined) this.removeAttribute('seed');
    else this.setAttribute('seed', String(seed));
  }

  /** By seat, `human` or a bot's name. */
  get seats(): Table['seats'] {
    return this.#current?.table?.seats ?? {};
  }

  get isRunning(): boolean {
    return this.#current?.mode.isRunning ?? false;
  }

  get isHumanTurn(): boolean {
    return this.#current?.mode.isHumanTurn ?? false;
  }

  /** By name, more bots for a game of turns. */
  get bots(): Readonly<Record<string, PageBot>> {
    return this.#bots;
  }
  set bots(bots: Readonly<Record<string, PageBot>>) {
    this.#bots = bots;
    this.#begin({ match: this.match, seed: this.seed });
  }

  /** Changes each picture before it is shown. */
  get decorate(): ((picture: Picture, view: never) => Picture) | undefined {
    return this.#decorate;
  }
  set decorate(decorate: ((picture: Picture, view: never) => Picture) | undefined) {
    this.#decorate = decorate;
    this.redraw();
  }

  /** With a view, the element is a bare board: it keeps no match, and only reports moves. */
  get view(): unknown {
    return this.#given.view;
  }
  set view(view: unknown) {
    const isNewUse = (this.#given.view === undefined) !== ((view ?? undefined) === undefined);
    this.#given.view = view ?? undefined;
    if (isNewUse) this.#begin();
    else this.redraw();
  }

  /** The moves that a bare board offers. */
  get legal(): readonly unknown[] | undefined {
    return this.#given.legal;
  }
  set legal(legal: readonly unknown[] | undefined) {
    this.#given.legal = legal;
    this.redraw();
  }

  /** The seat whose view a bare board shows. */
  get player(): number | null | undefined {
    return this.#given.player;
  }
  set player(player: number | null | undefined) {
    this.#given.player = player;
    this.redraw();
  }

  /** A person's move. It is ignored out of their turn, and throws if it is illegal. */
  play(move: unknown): void {
    this.#current?.mode.play?.(move);
  }

  undo(): void {
    this.#current?.mode.undo?.();
  }

  start(): void {
    this.#current?.mode.start?.();
  }

  pause(): void {
    this.#current?.mode.pause?.();
  }

  /** A new game, or the start of the one that the `save` attribute holds. */
  restart(seed?: Seed): void {
    if (seed !== undefined) this.seed = seed;
    this.#attributes.takeRecords();
    this.#begin({ seed: seed ?? randomSeed() });
  }

  /** Saves the match, or a generator's image, as a file. */
  download(): void {
    this.#current?.mode.leave?.();
    const file = this.#session?.file?.(readLocale(this));
    if (file) download(...file);
  }

  /** Opens a save, and asks who plays it if a bot is seated. A bad one changes nothing. */
  async open(save: Blob | string): Promise<void> {
    this.#current?.mode.leave?.();
    const text = typeof save === 'string' ? save : await readText(save);
    const entry = this.#entry;
    if (!entry || !('game' in entry)) return;
    const match = Match.load(entry.game.engine, text);
    const choices = this.hasAttribute('replay') ? [] : seatings(entry.game, match, this.seats);
    const names = choices.length > 0 ? await this.#ask(choices) : [];
    names?.forEach((name, index) => this.setAttribute(`player${index + 1}`, name));
    if (names) this.match = match;
  }

  redraw(): void {
    if (!connected.has(this)) return;
    const [locale, narrow, before] = [readLocale(this), this.#narrow, this.#screen];
    try {
      this.#screen = this.#session?.mode.screen({ locale, narrow });
    } catch (error) {
      this.#screen = undefined;
      this.#note(error);
    }
    const [screen, entry] = [this.#screen, this.#entry];
    const frame = h(Frame, {
      locale,
      narrow,
      screen,
      title: entry ? ('game' in entry ? entry.game : entry.generator).title[locale] : '',
      isBare: this.hasAttribute('bare') || this.view !== undefined,
      tools: this.#tools(),
      question: this.#question,
      problem: this.#problem,
      attempt: (task) => this.#act(task),
      hold: (key) => this.#session?.mode.hold?.(key),
    });
    this.#input.keepFocus(() => render(frame, this.#root));
    if (before && screen?.slides) slide(this.#root, before.picture, screen.picture);
  }

  get #entry(): Entry | undefined {
    return entries.get(this.getAttribute('game') ?? '');
  }

  /** The session, once the attributes that were just set have counted. */
  get #current(): Session | undefined {
    this.#follow(this.#attributes.takeRecords());
    return this.#session;
  }

  #follow(records: readonly MutationRecord[]): void {
    const names = records
      .filter(({ attributeName, oldValue }) => this.getAttribute(attributeName ?? '') !== oldValue)
      .map(({ attributeName }) => attributeName ?? '');
    if (names.length === 0) return;
    const [entry, table] = [this.#entry, this.#session?.table];
    const isSetup = (name: string): boolean =>
      /^(game|seed|save|options)$/.test(name) || isOption(entry ? optionsOf(entry) : {}, name);
    if (names.some(isSetup)) this.#begin();
    else if (!this.#session) this.#begin(this.#kept);
    else if (table && names.some((name) => /^(player\d+|replay)$/.test(name))) this.#reseat(table);
    else if (names.includes('speed') && this.#host.speed() === 'paused') this.pause();
    else this.redraw();
  }

  #reseat(table: Table): void {
    this.#attempt(() => {
      const seats = readSeats(this, table.game, table.match, Object.keys(this.#bots));
      this.#begin(canReseat(table, seats) ? table : {});
    });
  }

  #end(): void {
    this.#session?.close();
    this.#session = this.#screen = this.#question = undefined;
  }

  /** A wrong attribute leaves the game on show as it was. */
  #begin({ match, seed }: Pick<Wishes, 'match' | 'seed'> = {}): void {
    const entry = this.#entry;
    this.#kept = { match, seed };
    this.#problem = undefined;
    if (!entry || !connected.has(this)) {
      this.#end();
      this.#problem = notLoaded(this.getAttribute('game'));
      this.redraw();
      return;
    }
    this.#attempt(() => {
      const wishes = { match, seed, given: this.#given, bots: this.#bots };
      const session = openSession(this, entry, wishes, this.#host);
      const isNew = !match || match !== this.#session?.table?.match;
      this.#end();
      [this.#session, this.#kept] = [session, {}];
      if (isNew) this.#emit('nsi-start');
      this.#announce('nsi-change');
    });
  }

  #choose({ move, draft }: Shape): void {
    this.#problem = undefined;
    if (move === undefined) this.#session?.mode.setDraft?.(draft);
    else this.play(move);
  }

  #tools(): Button[] {
    const { table, file } = this.#session ?? {};
    const entry = this.#entry;
    const canRenew = table
      ? !table.match.outcome && !this.hasAttribute('replay')
      : entry && 'seed' in optionsOf(entry) && !this.hasAttribute('seed');
    const open = (chosen: File): unknown =>
      this.#emit('nsi-open', { file: chosen }) && this.open(chosen).catch(this.#host.report);
    const tools: Record<string, Button | false | undefined> = {
      new: canRenew && {
        icon: 'dice',
        label: table ? WORDS.new : WORDS.another,
        press: this.#host.again,
      },
      save: file && {
        icon: 'save',
        label: table ? WORDS.save : WORDS.saveImage,
        press: () => this.download(),
      },
      open: table && { icon: 'open', label: WORDS.open, press: () => pickFile(open) },
    };
    const without = (this.getAttribute('without') ?? '').split(/\s+/);
    return Object.entries(tools).flatMap(([name, tool]) =>
      tool && !without.includes(name) ? { ...tool, look: 'minor' } : [],
    );
  }

  #ask<T>(choices: readonly [Text, T][]): Promise<T | undefined> {
    return new Promise((resolve) => {
      const answer = (label: Text, value?: T): Button => ({
        icon: value ? 'play' : 'undo',
        label,
        press: () => {
          this.#question = undefined;
          this.redraw();
          resolve(value);
        },
      });
      const answers = [...choices.map((choice) => answer(...choice)), answer(WORDS.cancel)];
      this.#question = { text: WORDS.whoPlays, answers };
      this.redraw();
      this.#root.querySelector<HTMLElement>('.question button')?.focus();
    });
  }

  #fit(width: number): void {
    if (width === 0 || this.#narrow === width < NARROW_PIXELS) return;
    this.#narrow = width < NARROW_PIXELS;
    requestAnimationFrame(() => this.redraw());
  }

  /** What a person does takes the last problem away. */
  #act(task: () => void): boolean {
    this.#problem = undefined;
    return this.#attempt(task);
  }

  #attempt(task: () => void): boolean {
    try {
      task();
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    }
  }

  #note(error: unknown): void {
    this.#problem = isGameError(error) ? error.text : { fr: String(error), en: String(error) };
  }

  #report(error: unknown): void {
    this.#note(error);
    this.#announce('nsi-error', { error });
  }

  #announce(type: keyof NsiGameEvents, detail?: object): void {
    this.redraw();
    this.#emit(type, detail);
  }

  #emit(type: keyof NsiGameEvents, detail?: object): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: true };
    return this.dispatchEvent(new CustomEvent(type, init));
  }
}
