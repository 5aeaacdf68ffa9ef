import { existsSync } from 'node:fs';
import {
  isIntegerIn,
  mismatch,
  option,
  parseOptions,
  readOptions,
  type GameError,
  type OptionTable,
  type Text,
} from '@nsi/core';
import { randomSeed, type Seed } from '@nsi/rng';
import { Option } from 'commander';
import type { Terminal } from './terminal';

/** The flags that set up a game or a drawing. */
export interface SetupFlags {
  readonly seed?: string;
  readonly set?: readonly string[];
}

/** Options and a seed. The options hold the seed too, if their table has one. */
export interface Setup<Options> {
  readonly options: Options;
  readonly seed: Seed;
  /** Whether the seed was drawn, so that the user must be told it. */
  readonly isDrawn: boolean;
}

const SEED_HELP = {
  fr: 'graine du hasard : un entier ou un texte (tirée au sort sinon)',
  en: 'seed of all chance: an integer or a text (drawn if left out)',
};

export function seedFlag(terminal: Terminal): Option {
  return new Option('--seed <seed>', terminal.text(SEED_HELP));
}

export function setFlag(terminal: Terminal): Option {
  const help = terminal.text({
    fr: 'règle une option ; « nsi list <jeu> » les décrit',
    en: 'set an option; "nsi list <game>" describes them',
  });
  return new Option('--set <name=value>', help).argParser(repeated);
}

/** The parser for a flag that may be given several times. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function badFlag(flag: string, fr: string, en: string, value: unknown): GameError {
  return mismatch('bad-options', { fr: flag, en: flag }, { fr, en }, value);
}

/** A parser for a flag that takes a whole number. */
export function integer(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && isIntegerIn(Number(text), min, max)) return Number(text);
    throw badFlag(flag, `un entier de ${min} à ${max}`, `an integer from ${min} to ${max}`, text);
  };
}

/**
 * The parser for a flag that takes a list, and may be repeated. PowerShell turns `a,b` into `a b`,
 * so spaces separate too, except within the path of a file that exists.
 */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const words = [...text.matchAll(/[^\s,]+/g)];
  const items: string[] = [];
  for (let first = 0; first < words.length;) {
    const upTo = ({ index, 0: word }: RegExpExecArray): string =>
      text.slice(words[first].index, index + word.length);
    const last = words.findLastIndex(
      (word, at) => at === first || (at > first && existsSync(upTo(word))),
    );
    items.push(upTo(words[last]));
    first = last + 1;
  }
  // An empty list must not pass for a flag left out.
  return [...earlier, ...(items.length > 0 ? items : [''])];
}

export function readSeed(text: string): Seed {
  const table: OptionTable<{ seed: Seed }> = { seed: option.seed(SEED_HELP) };
  return readOptions(table, parseOptions(table, { seed: text })).seed;
}

function splitPair(pair: string): [string, string] {
  const equals = pair.indexOf('=');
  if (equals > 0) return [pair.slice(0, equals), pair.slice(equals + 1)];
  throw badFlag('--set', 'nom=valeur', 'name=value', pair);
}

export function readSetup<Options extends object>(
  table: OptionTable<Options>,
  flags: SetupFlags,
): Setup<Options> {
  const options = parseOptions(table, Object.fromEntries((flags.set ?? []).map(splitPair)));
  const given =
    (options as { seed?: Seed }).seed ??
    (flags.seed === undefined ? undefined : readSeed(flags.seed));
  const seed = given ?? randomSeed();
  return { options: withSeed(table, options, seed), seed, isDrawn: given === undefined };
}

export function withSeed<Options extends object>(
  table: OptionTable<Options>,
  options: Options,
  seed: Seed,
): Options {
  return 'seed' in table ? { ...options, seed } : options;
}

export function describeSeed(seed: Seed): Text {
  return { fr: `Graine : ${seed}`, en: `Seed: ${seed}` };
}
