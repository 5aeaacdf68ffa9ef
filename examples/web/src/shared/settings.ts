import {
  option,
  parseOptions,
  readOptions,
  type Option,
  type OptionTable,
  type Text,
} from '@nsi/core';
import { parseSeed, randomSeed, type Seed } from '@nsi/rng';
import { writeAddress, type Address } from './address';
import { html } from './dom';
import { locale, t } from './language';
import { field, type Control, type Menu } from './menu';
import { clearProblem, report } from './page';
import { SEED, seedForm } from './seed';

type Rows = Record<string, Option<unknown>>;

/** The address and the side panel, kept in step. */
export interface Settings {
  readonly fields: readonly HTMLElement[];
  readonly address: Address;
  readonly seed: Seed;
  /** Starts what an address describes. If it is refused, says why and changes nothing. */
  go(address: Address, begin?: () => void): boolean;
  /** The same settings with a fresh seed. */
  shuffle: () => void;
  /** The page's own choices, with a save's options. */
  addressOf(options: object): Address;
}

/** What a page says of its settings. */
export interface Panel<Options> {
  readonly menus: readonly Menu[];
  /** The options that always have a text field. Any other gets one while it is set. */
  readonly fields?: readonly (keyof Options)[];
  /** The settings that an option makes meaningless, as a set row does its length. */
  readonly overrides?: Partial<Record<keyof Options, readonly string[]>>;
  /** How the address writes an option that is no number or word. */
  readonly spell?: { readonly [Name in keyof Options]?: (value: Options[Name] & {}) => string };
  /** False where nothing is left to chance. */
  readonly hasSeed?: boolean;
}

interface Wiring<Options> extends Panel<Options> {
  readonly table: OptionTable<Options>;
  /** The label of the button that draws a new seed. */
  readonly another?: Text;
  /** Must throw before it changes anything. */
  readonly start: (options: Options) => void;
  /** Called when a menu that is no option of the package changes. */
  readonly adjust?: () => void;
}

/** Servers refuse an address that is much longer. */
const LONGEST_OPTION = 4000;

export function createSettings<Options extends object>(wiring: Wiring<Options>): Settings {
  const { table, menus, start, adjust = () => undefined, hasSeed = true } = wiring;
  const rows: Rows = { seed: option.seed(SEED) };
  for (const { name, label, values } of menus) rows[name] = option.oneOf(label, { values });
  Object.assign(rows, table);

  const fields = Object.keys(table)
    .filter((name) => name !== 'seed' && !menus.some((menu) => menu.name === name))
    .map((name) => field(name, rows[name].description));
  const form = seedForm(wiring.another, restart);
  const controls: Control[] = [...menus, ...fields, form.seed];
  const ignored = html('p', { class: 'wide', hidden: true });
  let current: Address = {};

  function show(address: Address): void {
    current = address;
    const overrides: Partial<Record<string, readonly string[]>> = wiring.overrides ?? {};
    const moot = Object.keys(address).flatMap((name) => overrides[name] ?? []);
    const always: readonly unknown[] = wiring.fields ?? [];
    const unset = fields.filter(({ name }) => !(name in address) && !always.includes(name));
    for (const control of controls) {
      control.show(address[control.name]);
      control.element.hidden = moot.includes(control.name) || unset.includes(control);
    }
    form.again.hidden = form.seed.element.hidden ||= !hasSeed;
  }

  /** Checks an address, completes it, and spells it as the tables do. */
  function read(typed: Address): { address: Address; options: Options; foreign: string[] } {
    const address: Record<string, string> = hasSeed ? { seed: String(randomSeed()) } : {};
    const foreign: string[] = [];
    for (const [key, text] of Object.entries(typed)) {
      const name = Object.keys(rows).find((each) => each.toLowerCase() === key.toLowerCase());
      if (!name && key !== 'lang') foreign.push(key);
      if (!name || text === '') continue;
      address[name] = rows[name].values ? String(rows[name].parse(text)) : text;
    }
    const values = parseOptions<object>(rows, address);
    readOptions<object>(rows, values);
    const options = Object.fromEntries(Object.entries(values).filter(([name]) => name in table));
    return { address: { ...address, lang: locale }, options: options as Options, foreign };
  }

  function go(typed: Address, begin?: () => void): boolean {
    const before = current;
    try {
      const { address, options, foreign } = read(typed);
      show(address);
      if (begin) begin();
      else start(options);
      writeAddress(address);
      // Links gain parameters on their way, but one may also be a misspelt option.
      const names = foreign.join(', ');
      ignored.hidden = names === '';
      ignored.textContent = t({
        fr: `Ignoré dans l'adresse : ${names}.`,
        en: `Ignored in the address: ${names}.`,
      });
      return true;
    } catch (error) {
      show(before);
      report(error);
      return false;
    }
  }

  function change(name: string, text: string, begin?: () => void): void {
    clearProblem();
    go({ ...current, [name]: text }, begin);
  }

  function restart(seed: string): void {
    change('seed', seed);
    scrollTo(0, 0); // on a phone, the stage is above the settings
  }

  /** An option as text, if an address can hold it. */
  function spell([name, value]: [string, unknown]): [string, string][] {
    const writers = (wiring.spell ?? {}) as Partial<Record<string, (value: unknown) => string>>;
    const text = (writers[name] ?? String)(value);
    const fits = text.length <= LONGEST_OPTION && rows[name].accepts(rows[name].parse(text));
    return fits ? [[name, text]] : [];
  }

  for (const control of [...menus, ...fields]) {
    const begin = control.name in table ? undefined : adjust;
    control.element.addEventListener('change', () => change(control.name, control.value, begin));
  }

  return {
    fields: [...[...menus, ...fields].map(({ element }) => element), ignored, form.element],
    get address() {
      return current;
    },
    get seed() {
      return parseSeed('seed' in current ? current.seed : '0');
    },
    go,
    shuffle: () => restart(''),
    addressOf(options) {
      const own = Object.entries(current).filter(([name]) => !(name in table));
      return Object.fromEntries([...own, ...Object.entries(options).flatMap(spell)]);
    },
  };
}
