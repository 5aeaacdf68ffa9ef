import { GameError, mismatch, option, readOptions, type OptionTable } from '@nsi/core';
import { chooseGuess } from './choice';
import { allCodes, hasDuplicates, INVALID_CODE, requireCode, sizeOf, type Code } from './code';
import { compare, type Feedback } from './feedback';
import { agrees, requireHistory, type Attempt, type History } from './history';
import { parseAction } from './notation';
import { options, readCodeRules, type CodeOptions, type CodeRules } from './options';
import { remember } from './recent';
import { requireAffordable, STRATEGIES, type Strategy } from './strategy';

/** Which codes there are, and how to choose among them: `'knuth'` by default. */
export interface BreakOptions extends CodeOptions {
  readonly strategy?: Strategy;
  /** A first guess to play in place of the strategy's own. */
  readonly opening?: Code;
}

type Method = CodeRules & { readonly strategy: Strategy; readonly opening?: Code };

/** A node of a strategy's decision tree, which grows as it is used and is shared by all games. */
interface Position {
  readonly played: readonly Code[];
  readonly candidates: readonly Code[];
  guess?: Code;
  /** Where each answer to `guess` leads. */
  readonly next: Map<string, Position>;
}

const trees = new Map<string, Position>();

/** The guesses that a strategy plays against a secret, which is the last of them. */
export function breakCode(secret: Code, given: BreakOptions = {}): Code[] {
  const method = readMethod(given, sizeOf(secret).pegs);
  requireSecret(secret, method);
  const guesses: Code[] = [];
  for (let position = rootOf(method); ;) {
    const guess = guessAt(position, method);
    guesses.push([...guess]);
    const answer = compare(secret, guess);
    if (answer.black === method.pegs) return guesses;
    position = follow(position, guess, answer);
  }
}

/** What a strategy plays after a history, whoever made those guesses. */
export function nextGuess(history: History, given: BreakOptions = {}): Code {
  const method = readMethod(given);
  requireHistory(history, method);
  let position = rootOf(method);
  for (const [index, attempt] of history.entries()) {
    const isOwn = position.guess?.every((colour, peg) => colour === attempt.guess[peg]);
    position = isOwn ? follow(position, [...attempt.guess], attempt) : narrow(position, attempt);
    if (position.candidates.length === 0) throw impossibleAnswer(index);
  }
  return [...guessAt(position, method)];
}

function rootOf(method: Method): Position {
  return remember(trees, STRATEGIES.length, Object.values(method).join(), () => {
    const { pegs, colours, duplicates, opening } = method;
    const candidates = allCodes({ pegs, colours, duplicates });
    return { played: [], candidates, guess: opening, next: new Map() };
  });
}

function guessAt(position: Position, method: Method): Code {
  position.guess ??= chooseGuess(method.strategy, method, position.played, position.candidates);
  return position.guess;
}

/** One step down the tree. Other people's guesses are not kept, or it would grow for ever. */
function follow(position: Position, guess: Code, { black, white }: Feedback): Position {
  const answer = `${black} ${white}`;
  const next = position.next.get(answer) ?? narrow(position, { guess, black, white });
  position.next.set(answer, next);
  return next;
}

function narrow({ played, candidates }: Position, attempt: Attempt): Position {
  return {
    played: [...played, attempt.guess],
    candidates: candidates.filter((code) => agrees(code, attempt)),
    next: new Map(),
  };
}

const BREAK_OPTIONS: OptionTable<BreakOptions> = {
  pegs: options.pegs,
  colours: options.colours,
  duplicates: options.duplicates,
  strategy: option.oneOf(
    { fr: 'Stratégie', en: 'Strategy' },
    { values: STRATEGIES, default: 'knuth' },
  ),
  opening: {
    description: { fr: 'Premier essai imposé', en: 'A set first guess' },
    expected: { fr: 'une liste de couleurs', en: 'a list of colours' },
    accepts: (value) => Array.isArray(value) && value.every(Number.isInteger),
    parse: parseAction,
  },
};

function readMethod(given: BreakOptions, defaultPegs?: number): Method {
  const { strategy, opening, ...rules } = readOptions<BreakOptions, 'opening'>(
    BREAK_OPTIONS,
    given,
  );
  const { pegs, colours, duplicates } = readCodeRules({
    ...rules,
    pegs: given.pegs ?? defaultPegs,
  });
  requireAffordable(strategy, { pegs, colours });
  if (opening) requireCode(opening, { pegs, colours });
  return { strategy, pegs, colours, duplicates, opening };
}

function requireSecret(secret: Code, rules: CodeRules): void {
  requireCode(secret, rules);
  if (rules.duplicates || !hasDuplicates(secret)) return;
  const expected = { fr: 'un code sans doublon', en: 'a code without duplicates' };
  throw mismatch('duplicate-colours', INVALID_CODE, expected, secret);
}

function impossibleAnswer(index: number): GameError {
  const text = {
    fr: `Aucun code ne convient aux réponses, à partir de l'essai ${index + 1}.`,
    en: `No code fits the answers, from attempt ${index + 1} on.`,
  };
  return new GameError('bad-history', text, { index });
}
