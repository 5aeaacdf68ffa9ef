// Behind one tag: it follows the attributes, keeps a session, and draws it.
import { isGameError, Match, type Text } from '@nsi/core';
import type { Picture, Shape } from '@nsi/core/picture';
import { randomSeed } from '@nsi/rng';
import { h, render } from 'preact';
import { isOption, readLocale, readSeats, writeSeats } from './attributes';
import type { Given } from './modes/board';
import { SPEEDS, type Host, type Screen, type Table } from './modes/mode';
import { canReseat, openSession, optionsOf, seatings } from './session';
import type { Entry, Session, Wishes } from './session';
import { slide } from './ui/drawing';
import { download, pickFile, readText } from './ui/files';
import { Frame, type Question } from './ui/frame';
import { createInput, type Input } from './ui/input';
import { toolsOf, whoPlays } from './ui/tools';
import { notLoaded } from './words';

const NARROW_PIXELS = 560;
const entries = new Map<string, Entry>();
const connected = new Set<Controller>();

export function addEntry(id: string, entry: Entry): void {
  entries.set(id, entry);
  for (const one of connected) if (one.entry === entry && !one.session) one.begin(one.kept);
}

export class Controller {
  readonly given: Given = {};
  bots: Wishes['bots'] = {};
  decorate?: (picture: Picture, view: never) => Picture;
  /** What to carry on with, once the element is in a page and its game is known. */
  kept: Pick<Wishes, 'match' | 'seed'> = {};

  readonly #tag: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #input: Input;
  // A game's options are attributes too, so they cannot be listed beforehand.
  readonly #attributes = new MutationObserver((records) => this.#follow(records));
  readonly #size = new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect.width));
  readonly #host: Host = {
    redraw: () => this.redraw(),
    changed: () => this.#announce('nsi-change'),
    emit: (type, detail) => this.#emit(type, detail),
    attempt: (task) => this.#attempt(task),
    report: (error) => this.#report(error),
    again: () => this.#emit('nsi-again') && this.#replace({ seed: randomSeed() }),
    speed: () => SPEEDS.find((speed) => speed === this.#tag.getAttribute('speed')) ?? 'normal',
    decorate: (picture, view) => this.decorate?.(picture, view as never) ?? picture,
  };
  #listening?: AbortController;
  #session?: Session;
  /** The last game that a button put aside. */
  #previous?: Table;
  #screen?: Screen;
  #question?: Question;
  #problem?: Text;
  #narrow = false;

  constructor(tag: HTMLElement) {
    this.#tag = tag;
    this.#root = tag.attachShadow({ mode: 'open' });
    this.#input = createInput(this.#root, {
      screen: () => (this.#question ? undefined : this.#screen),
      choose: (shape) => this.#act(() => this.#choose(shape)),
      attempt: (task) => this.#act(task),
      leave: () => this.#session?.mode.leave?.(),
    });
  }

  get entry(): Entry | undefined {
    return entries.get(this.#tag.getAttribute('game') ?? '');
  }

  /** Attributes that were just set count at once. */
  get session(): Session | undefined {
    this.#follow(this.#attributes.takeRecords());
    return this.#session;
  }

  connect(): void {
    connected.add(this);
    this.#listening = new AbortController();
    this.#input.listen(this.#listening.signal);
    this.#attributes.observe(this.#tag, { attributeOldValue: true });
    this.#size.observe(this.#tag);
    this.begin(this.kept);
  }

  disconnect(): void {
    const { session } = this;
    connected.delete(this);
    this.#listening?.abort();
    this.#attributes.disconnect();
    this.#size.disconnect();
    if (session) this.kept = { match: session.table?.match, seed: session.seed };
    this.#end();
  }

  /** A wrong attribute leaves the game on show as it was. */
  begin({ match, seed }: Controller['kept'] = {}): void {
    const { entry, given, bots } = this;
    this.#attributes.takeRecords();
    this.kept = { match, seed };
    this.#problem = entry ? undefined : notLoaded(this.#tag.getAttribute('game'));
    if (!entry || !connected.has(this)) {
      this.#end();
      this.redraw();
      return;
    }
    this.#attempt(() => {
      const session = openSession(this.#tag, entry, { match, seed, given, bots }, this.#host);
      const isNew = !match || match !== this.#session?.table?.match;
      this.#end();
      [this.#session, this.kept] = [session, {}];
      if (isNew) this.#emit('nsi-start');
      this.#announce('nsi-change');
    });
  }

  download(): void {
    this.session?.mode.leave?.();
    const file = this.#session?.file?.(readLocale(this.#tag));
    if (file) download(...file);
  }

  async open(save: Blob | string): Promise<void> {
    this.session?.mode.leave?.();
    const text = typeof save === 'string' ? save : await readText(save);
    const { entry } = this;
    if (!entry || !('game' in entry)) return;
    const match = Match.load(entry.game.engine, text);
    const seats = this.#tag.hasAttribute('replay') ? undefined : this.#session?.table?.seats;
    const choices = seatings(entry.game, match, seats ?? {});
    const names = choices.length > 0 ? await this.#ask(choices) : [];
    if (names) this.#replace({ match }, names);
  }

  redraw(): void {
    if (!connected.has(this)) return;
    const [locale, narrow, before] = [readLocale(this.#tag), this.#narrow, this.#screen];
    const [session, previous, { entry }] = [this.#session, this.#previous, this];
    try {
      this.#screen = session?.mode.screen({ locale, narrow });
    } catch (error) {
      this.#screen = undefined;
      this.#note(error);
    }
    const open = (file: File): unknown =>
      this.#emit('nsi-open', { file }) && this.open(file).catch(this.#host.report);
    const presses = {
      new: this.#host.again,
      save: () => this.download(),
      open: () => pickFile(open),
      // With its own players, or it could show a secret to another.
      previous: previous && (() => this.#replace(previous, Object.values(previous.seats))),
    };
    const frame = h(Frame, {
      locale,
      narrow,
      screen: this.#screen,
      title: entry ? ('game' in entry ? entry.game : entry.generator).title[locale] : '',
      isBare: this.#tag.hasAttribute('bare') || this.given.view !== undefined,
      tools: entry && session ? toolsOf(this.#tag, entry, session, presses) : [],
      question: this.#question,
      problem: this.#problem,
      attempt: (task) => this.#act(task),
      hold: (key) => session?.mode.hold?.(key),
    });
    this.#input.keepFocus(() => render(frame, this.#root));
    if (before && this.#screen?.slides) slide(this.#root, before.picture, this.#screen.picture);
  }

  #follow(records: readonly MutationRecord[]): void {
    const names = records.flatMap(({ attributeName: name, oldValue }) =>
      name !== null && this.#tag.getAttribute(name) !== oldValue ? name : [],
    );
    if (names.length === 0) return;
    const [{ entry }, table] = [this, this.#session?.table];
    const isSetup = (name: string): boolean =>
      /^(game|seed|save|options)$/.test(name) || isOption(entry ? optionsOf(entry) : {}, name);
    if (names.some(isSetup)) this.#previous = undefined;
    if (names.some(isSetup)) this.begin();
    else if (!this.#session) this.begin(this.kept);
    else if (table && names.some((name) => /^(player\d+|replay)$/.test(name))) this.#reseat(table);
    else if (names.includes('speed') && this.#host.speed() === 'paused')
      this.#session.mode.pause?.();
    this.redraw();
  }

  #replace(next: Controller['kept'], players: readonly string[] = []): void {
    const table = this.session?.table;
    if (next === this.#previous) this.#previous = undefined;
    if (table && table.match.length > 0) this.#previous = table;
    writeSeats(this.#tag, players);
    this.begin(next);
  }

  #reseat(table: Table): void {
    this.#attempt(() => {
      const seats = readSeats(this.#tag, table.game, table.match, Object.keys(this.bots));
      this.begin(canReseat(table, seats) ? table : {});
    });
  }

  #end(): void {
    this.#session?.close();
    this.#session = this.#screen = this.#question = undefined;
  }

  #choose({ move, draft, refusal }: Shape): void {
    if (refusal !== undefined) {
      this.#problem = { fr: refusal, en: refusal };
      this.redraw();
    } else if (move === undefined) this.#session?.mode.setDraft?.(draft);
    else this.#session?.mode.play?.(move);
  }

  #ask<T>(choices: readonly [Text, T][]): Promise<T | undefined> {
    return new Promise((resolve) => {
      this.#question = whoPlays(choices, (value) => {
        this.#question = undefined;
        this.redraw();
        resolve(value);
      });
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

  #announce(type: string, detail?: object): void {
    this.redraw();
    this.#emit(type, detail);
  }

  #emit(type: string, detail?: object): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: true };
    return this.#tag.dispatchEvent(new CustomEvent(type, init));
  }
}
