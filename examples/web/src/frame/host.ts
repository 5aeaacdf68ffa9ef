import { isGameError, Match, type Save, type Text } from '@nsi/core';
import type { NsiGame } from '@nsi/element';
import { now, type Address, type Page, type Subject } from '../shared/demo';
import { locale } from '../shared/language';
import { complete, isReturnTo, readAddress, rowsOf, withOptions } from './address';
import { recall, remember } from './memory';

const SHELF = { key: `${location.pathname}:shelf`, capacity: 10 };

/** All that it takes to resume a game. */
interface Kept {
  readonly address: Address;
  readonly save: Save;
}

/** Keeps the element, the address, the settings and the tab's storage in step. */
export class Host implements Page {
  address: Address = {};
  options: object = {};
  /** What the text fields hold that does not count yet. */
  typed: Address = {};
  /** Links gain parameters on their way, but one may also be a misspelt option. */
  ignored: readonly string[] = [];
  problem?: Text;
  /** The games that were replaced, latest last. */
  readonly shelf = (recall(SHELF.key) ?? []) as Kept[];
  #match?: Match;

  constructor(
    readonly subject: Subject,
    readonly element: NsiGame,
    readonly paint: () => void,
  ) {
    element.addEventListener('nsi-start', () => this.#follow());
    element.addEventListener('nsi-change', () => this.#keep());
    element.addEventListener('nsi-again', (event) => {
      event.preventDefault();
      this.restart();
    });
    addEventListener('pagehide', () => this.#keep());
  }

  /** A game outlives a reload, the gallery and a mistyped address. */
  arrive(): void {
    const kept = recall(location.pathname) as Kept | null;
    if (kept && isReturnTo(kept.address) && this.#resume(kept)) return;
    if (this.#go(readAddress())) {
      if (kept) this.#shelve(kept);
    } else if (!kept || !this.#resume(kept)) this.#go({});
  }

  /** Makes the fields count. The game goes on if only its players or its speed have changed. */
  apply(changes: Address = {}, isNew = false): boolean {
    const next = { ...this.address, ...this.typed, ...changes };
    const differs = (name: string): boolean => (next[name] ?? '') !== (this.address[name] ?? '');
    const goesOn = !isNew && !['seed', ...Object.keys(this.subject.table)].some(differs);
    this.problem = undefined;
    return this.#go(next, (options) => (goesOn ? null : this.#create(options)));
  }

  /** A seed that was typed comes first. With none, one is drawn. */
  restart(seed = ''): void {
    // On a phone, the board is above the settings.
    if (this.apply({ seed: this.typed.seed ?? seed }, true)) scrollTo(0, 0);
  }

  /** The game that gives way goes under the others, so that each click brings another. */
  takeBack(): void {
    const kept = this.shelf.pop();
    const { length } = this.shelf;
    if (kept) this.#resume(kept);
    this.shelf.unshift(...this.shelf.splice(length));
    remember(SHELF.key, this.shelf);
  }

  /** Shows an engine's refusal. Any other error is a bug, and goes on to the console. */
  report(error: unknown): void {
    if (!isGameError(error)) throw error;
    this.problem = error.text;
    this.paint();
  }

  #resume({ address, save }: Kept): boolean {
    const { game } = this.subject;
    return this.#go(address, () => game && Match.load(game.engine, save));
  }

  /** Throws if the options do not go together. A generator has no match. */
  #create(options: object): Match | undefined {
    const { game, generator } = this.subject;
    generator?.film?.(options, { now: now() })[Symbol.iterator]().next();
    return game && new Match(game.engine, options);
  }

  /** Shows what an address describes, or says why not and changes nothing. Null goes on. */
  #go(
    typed: Address,
    begin = (options: object): Match | undefined | null => this.#create(options),
  ): boolean {
    try {
      const { address, options, ignored } = complete(this.subject, typed);
      const match = begin(options);
      if (match && this.#match) this.#shelve({ address: this.address, save: this.#match.save() });
      if (match !== null) this.#match = match;
      this.#setAttributes(address, options);
      // Reading it lets the element start anew, if new players would see a secret: see `#follow`.
      if (match === null && this.#match !== this.element.match) return true;
      Object.assign(this, { address, options, ignored, typed: {} });
      if (match !== null) this.element.match = match;
      const query = new URLSearchParams({ ...address, lang: locale });
      history.replaceState(null, '', `?${query.toString()}`);
      this.#keep();
      this.paint();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  #setAttributes(address: Address, options: object): void {
    const { element, subject } = this;
    element.setAttribute('options', JSON.stringify(options));
    element.setAttribute('seed', address.seed ?? '0');
    for (const [name, row] of Object.entries(rowsOf(subject))) {
      const value = address[name] ?? String(row.default);
      if (name === 'player') {
        element.setAttribute(
          'player1',
          value === 'bot' ? `${subject.game?.defaultBots[0]}` : value,
        );
      } else if (name !== 'seed' && !(name in subject.table)) element.setAttribute(name, value);
    }
  }

  /** The element has opened a file, or started anew to keep a secret. */
  #follow(): void {
    const { match, seats } = this.element;
    if (!match || !this.#match || match === this.#match) return;
    const names = Object.entries(seats).map(([seat, name]): [string, string] => [
      `player${seat}`,
      name,
    ]);
    const address = withOptions(this.subject, this.address, match.options);
    this.problem = undefined;
    this.#go({ ...address, ...(names.length > 1 && Object.fromEntries(names)) }, () => match);
    scrollTo(0, 0);
  }

  #keep(): void {
    if (!this.#match) return;
    remember(location.pathname, { address: this.address, save: this.#match.save() } satisfies Kept);
    this.paint();
  }

  #shelve(kept: Kept): void {
    if (kept.save.actions.length === 0) return;
    this.shelf.push(kept);
    this.shelf.splice(0, this.shelf.length - SHELF.capacity);
    remember(SHELF.key, this.shelf);
  }
}
