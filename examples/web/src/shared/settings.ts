import { option, parseOptions, readOptions, type Option, type OptionTable } from '@nsi/core';
import { parseSeed, randomSeed, type Seed } from '@nsi/rng';
import { isReturnTo, readAddress, writeAddress, type Address } from './address';
import { html } from './dom';
import { locale, t } from './language';
import { recall, remember } from './memory';
import type { Menu } from './menu';
import { clearProblem, report } from './page';

type Rows = Record<string, Option<unknown>>;

const SEED = { fr: 'Graine', en: 'Seed' };
const LANGUAGE = option.oneOf({ fr: 'Langue', en: 'Language' }, { values: ['fr', 'en'] });

/** The address, the menus and the seed field, kept in step. */
export interface Settings {
  readonly fields: readonly HTMLElement[];
  readonly address: Address;
  readonly seed: Seed;
  /** Starts what an address describes. If it is refused, says why and changes nothing. */
  go(address: Address, begin?: () => void): boolean;
  /** Starts what the page's address describes, or else what this tab was showing before. */
  open(memory?: Memory): void;
  /** The same settings with a fresh seed. */
  shuffle: () => void;
  /** The page's own choices with those of a save's options that the side panel can change back. */
  addressOf(options: object): Address;
}

/** What a page keeps beside its address. */
interface Memory {
  keep(): unknown;
  restore(content: unknown): void;
}

interface Wiring<Options> {
  readonly table: OptionTable<Options>;
  readonly menus: readonly Menu[];
  /** Must throw before it changes anything. */
  readonly start: (options: Options) => void;
  /** Called when a menu that is no option of the package changes. */
  readonly adjust?: () => void;
  /** False where nothing is left to chance. */
  readonly hasSeed?: boolean;
}

export function createSettings<Options extends object>(wiring: Wiring<Options>): Settings {
  const { table, menus, start, adjust = () => undefined, hasSeed = true } = wiring;
  const rows: Rows = { lang: LANGUAGE, seed: option.seed(SEED) };
  for (const { name, label, values } of menus) rows[name] = option.oneOf(label, { values });
  Object.assign(rows, table);

  const seedInput = html('input', { name: 'seed', autocomplete: 'off', spellcheck: 'false' });
  const seedField = html('label', {}, html('span', {}, t(SEED)), seedInput);
  let current: Address = {};

  function show(address: Address): void {
    current = address;
    for (const menu of menus) menu.show(address[menu.name]);
    seedInput.value = seedInput.defaultValue = 'seed' in address ? address.seed : '';
  }

  /** Checks an address, completes it, and spells it as the tables do. */
  function read(typed: Address): { address: Address; options: Options } {
    const address: Record<string, string> = hasSeed ? { seed: String(randomSeed()) } : {};
    for (const [key, text] of Object.entries(typed)) {
      const [[name, value]] = Object.entries(parseOptions<object>(rows, { [key]: text }));
      if (text !== '') address[name] = rows[name].values ? String(value) : text;
    }
    const values = parseOptions<object>(rows, address);
    readOptions<object>(rows, values);
    const options = Object.fromEntries(Object.entries(values).filter(([name]) => name in table));
    return { address: { ...address, lang: locale }, options: options as Options };
  }

  function go(typed: Address, begin?: () => void): boolean {
    const before = current;
    try {
      const { address, options } = read(typed);
      show(address);
      if (begin) begin();
      else start(options);
      writeAddress(address);
      return true;
    } catch (error) {
      show(before);
      report(error);
      return false;
    }
  }

  // A game outlives a reload, a change of language and a mistyped address.
  function open(memory?: Memory): void {
    const key = location.pathname;
    const kept = recall(key) as { address: Address; content: unknown } | null;
    const resume = (): boolean =>
      kept !== null && go(kept.address, memory && (() => memory.restore(kept.content)));
    const hasResumed = kept !== null && isReturnTo(kept.address) && resume();
    if (!hasResumed && !go(readAddress()) && !resume()) go({});
    addEventListener('pagehide', () =>
      remember(key, { address: current, content: memory?.keep() }),
    );
  }

  function change(name: string, text: string, begin?: () => void): void {
    clearProblem();
    go({ ...current, [name]: text }, begin);
  }

  seedInput.addEventListener('change', () => change('seed', seedInput.value.trim()));
  for (const menu of menus) {
    const begin = menu.name in table ? undefined : adjust;
    menu.element.addEventListener('change', () => change(menu.name, menu.value, begin));
  }

  return {
    fields: [...menus.map(({ element }) => element), ...(hasSeed ? [seedField] : [])],
    get address() {
      return current;
    },
    get seed() {
      return parseSeed(seedInput.defaultValue);
    },
    go,
    open,
    shuffle() {
      change('seed', '');
      scrollTo(0, 0); // on a phone, the stage is above the settings
    },
    addressOf(options) {
      const own = Object.entries(current).filter(([name]) => !(name in table));
      const typed = Object.entries(options)
        .filter(([name]) => name === 'seed' || menus.some((menu) => menu.name === name))
        .filter(([name, value]) => rows[name].parse(String(value)) === value)
        .map(([name, value]): [string, string] => [name, String(value)]);
      return Object.fromEntries([...own, ...typed]);
    },
  };
}
