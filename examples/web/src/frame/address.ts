import { option, parseOptions, readOptions, type Option, type Text } from '@nsi/core';
import { randomSeed } from '@nsi/rng';
import type { Address, Setting, Subject } from '../shared/demo';

/** Servers refuse an address that is much longer. */
const LONGEST_OPTION = 4000;
const MOST_SEATS = 12;
const SPEEDS = {
  paused: { fr: 'Pas à pas', en: 'Step by step' },
  slow: { fr: 'Lente', en: 'Slow' },
  normal: { fr: 'Normale', en: 'Normal' },
  fast: { fr: 'Rapide', en: 'Fast' },
};
const PLAYERS: Record<string, Text | undefined> = {
  human: { fr: 'Humain', en: 'Human' },
  bot: { fr: 'Robot', en: 'Bot' },
  random: { fr: 'Robot étourdi', en: 'Random bot' },
  easy: { fr: 'Robot facile', en: 'Easy bot' },
  medium: { fr: 'Robot moyen', en: 'Medium bot' },
  hard: { fr: 'Robot difficile', en: 'Hard bot' },
  perfect: { fr: 'Robot parfait', en: 'Perfect bot' },
  greedy: { fr: 'Robot glouton', en: 'Greedy bot' },
  parity: { fr: 'Robot parité', en: 'Parity bot' },
  knuth: { fr: 'Robot Knuth', en: 'Knuth bot' },
  'expected-size': { fr: 'Robot espérance', en: 'Average bot' },
  'most-parts': { fr: 'Robot partition', en: 'Partition bot' },
  entropy: { fr: 'Robot entropie', en: 'Entropy bot' },
};

/** A line of the settings: what it accepts, and how it is offered. */
export type Row = Option<unknown> & { readonly setting?: Setting };

function menu(label: Text, choices: Record<string, Text>, initial: string): Row {
  const values = Object.keys(choices);
  return { ...option.oneOf(label, { values, default: initial }), setting: [label, choices] };
}

/** The page's own choices: who plays, or how fast a generator goes. */
function ownRows({ game, generator, seats }: Subject): Record<string, Row> {
  if (!game) {
    const speed = menu({ fr: 'Vitesse', en: 'Speed' }, SPEEDS, 'normal');
    return generator?.extras.includes('watch') ? {} : { speed };
  }
  const named = (...names: string[]): Record<string, Text> =>
    Object.fromEntries(names.map((n) => [n, PLAYERS[n] ?? { fr: `Robot ${n}`, en: `Bot ${n}` }]));
  const { bots, defaultBots, playerNames } = game;
  if (defaultBots.length === 0) return {};
  if (defaultBots.length === 1) {
    return { player: menu({ fr: 'Qui joue', en: 'Who plays' }, named('human', 'bot'), 'human') };
  }
  const rows = Array.from({ length: MOST_SEATS }, (_, index): [string, Row] => {
    const seat = index + 1;
    const label = playerNames[seat] ?? { fr: `Joueur ${seat}`, en: `Player ${seat}` };
    const usual = index === 0 ? 'human' : defaultBots[Math.min(index, defaultBots.length - 1)];
    return [
      `player${seat}`,
      menu(label, named('human', ...Object.keys(bots)), seats?.[index] ?? usual),
    ];
  });
  return Object.fromEntries(rows);
}

/** All that an address may hold, in the order of the panel. */
export function rowsOf(subject: Subject): Record<string, Row> {
  const { table, settings, limits = {} } = subject;
  const own = ownRows(subject);
  const rows = subject.game ? { ...own } : {};
  for (const name of Object.keys({ ...settings, ...table }).filter((each) => each !== 'seed')) {
    const { description, values, default: initial } = table[name];
    const named =
      values && Object.fromEntries(values.map((value) => [String(value), String(value)]));
    const limit = { min: 1, max: limits[name], default: initial as number };
    const row = name in limits ? option.integer(description, limit) : table[name];
    rows[name] = { ...row, setting: settings ? settings[name] : [description, named] };
  }
  const seed = { fr: 'Graine', en: 'Seed' };
  return { ...rows, ...own, seed: { ...option.seed(seed), setting: [seed] } };
}

export const readAddress = (): Address => Object.fromEntries(new URLSearchParams(location.search));

/** Checks an address, draws its seed, and spells it as the tables do. */
export function complete(
  subject: Subject,
  typed: Address,
): { address: Address; options: object; ignored: string[] } {
  const rows = rowsOf(subject);
  const address: Record<string, string> =
    subject.another === false ? {} : { seed: `${randomSeed()}` };
  const ignored: string[] = [];
  for (const [key, text] of Object.entries(typed)) {
    const name = Object.keys(rows).find((each) => each.toLowerCase() === key.toLowerCase());
    if (!name && key !== 'lang') ignored.push(key);
    if (!name || !text?.trim()) continue;
    address[name] = rows[name].values ? String(rows[name].parse(text)) : text.trim();
  }
  const values = parseOptions<object>(rows, address);
  readOptions<object>(rows, values);
  const options = Object.entries(values).filter(([name]) => name in subject.table);
  return { address, options: Object.fromEntries(options), ignored };
}

/** The page's own choices, with those of a save's options that an address can hold. */
export function withOptions({ table, spell }: Subject, address: Address, options: object): Address {
  const spelt = Object.entries(options).flatMap(([name, value]): [string, string][] => {
    const text = (spell?.[name] ?? String)(value as never);
    try {
      const fits = text.length <= LONGEST_OPTION && table[name].accepts(table[name].parse(text));
      return fits ? [[name, text]] : [];
    } catch {
      return []; // the game cannot read it back from a text
    }
  });
  const own = Object.entries(address).filter(([name]) => !(name in table));
  return Object.fromEntries([...own, ...spelt]);
}

/** Whether the person came back to a game, rather than followed a link that sets a new one. */
export function isReturnTo(address: Address): boolean {
  const arrivals = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const game = (of: Address): string => JSON.stringify({ ...of, lang: undefined });
  const asked = game(readAddress());
  if (asked === game({})) return true;
  return arrivals.some(({ type }) => type !== 'navigate') && asked === game(address);
}
