// What the attributes of a tag ask for.
import { isRecord, mismatch, option, parseOptions, readOptions } from '@nsi/core';
import type { Locale, Match, OptionTable, Text } from '@nsi/core';
import type { Game } from '@nsi/games/game';
import type { Seed } from '@nsi/rng';
import { HUMAN, type Table } from './modes/mode';

const SEED: OptionTable<{ seed: Seed }> = { seed: option.seed({ fr: 'Graine', en: 'Seed' }) };
/** These mean something else on a tag: an option of such a name goes in `options`. */
const RESERVED = /^(game|save|replay|bare|keys|options|id|class|style|title|lang|dir|hidden|slot)$/;

const subject = (name: string): Text => ({ fr: `Attribut ${name}`, en: `Attribute ${name}` });

export const isOption = (table: object, name: string): boolean =>
  !RESERVED.test(name) && Object.keys(table).some((one) => one.toLowerCase() === name);

export function readLocale(element: Element): Locale {
  return /^(fr|$)/i.test(element.closest('[lang]')?.getAttribute('lang') ?? '') ? 'fr' : 'en';
}

export function readSeed(element: Element): Seed | undefined {
  const seed = element.getAttribute('seed');
  return seed ? readOptions(SEED, parseOptions(SEED, { seed })).seed : undefined;
}

function readJson(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (isRecord(value)) return value;
  } catch {
    // Refused below, with the text.
  }
  const expected = { fr: 'un objet en JSON', en: 'an object in JSON' };
  throw mismatch('bad-options', subject('options'), expected, text);
}

/** As in HTML, an attribute with no value means yes. */
function isSwitch(table: object, name: string): boolean {
  const rows = Object.entries(table as Record<string, { values?: readonly unknown[] }>);
  return rows.some(([one, { values }]) => one.toLowerCase() === name && values?.includes(true));
}

export function readSetup(element: Element, table: object, seed: Seed): object {
  const texts = [...element.attributes]
    .filter(({ name }) => name !== 'seed' && isOption(table, name))
    .map(
      ({ name, value }) => [name, value === '' && isSwitch(table, name) ? 'true' : value] as const,
    );
  return {
    ...('seed' in table && { seed }),
    ...readJson(element.getAttribute('options') ?? '{}'),
    ...parseOptions<object>(table, Object.fromEntries(texts)),
  };
}

/** For a property that mirrors an attribute in JSON. */
export function writeJson(element: Element, name: string, value?: object | string | null): void {
  if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, typeof value === 'string' ? value : JSON.stringify(value));
}

export function writeSeats(element: Element, names: readonly string[]): void {
  names.forEach((name, index) => element.setAttribute(`player${index + 1}`, name));
}

/** A person in the first seat and the game's own choice of bots in the others, unless told. */
export function readSeats(
  element: Element,
  game: Game,
  match: Match,
  otherBots: readonly string[],
): Table['seats'] {
  const known = [HUMAN, ...Object.keys(game.bots), ...otherBots];
  const seats = game.defaultBotsFor(match.state).map((bot, index) => {
    const attribute = `player${index + 1}`;
    const name = element.getAttribute(attribute)?.trim().toLowerCase() ?? (index ? bot : HUMAN);
    if (known.includes(name)) return [index + 1, name] as const;
    const names = known.join(', ');
    const expected = { fr: `un nom parmi ${names}`, en: `one of ${names}` };
    throw mismatch('bad-options', subject(attribute), expected, name);
  });
  return Object.fromEntries(seats);
}
