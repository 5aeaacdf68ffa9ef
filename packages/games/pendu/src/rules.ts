import { gameOver, missingSeed, readOptions, type Player, type Step } from '@nsi/core';
import { Random } from '@nsi/rng';
import { readLetter, readWord, twoWords } from './action';
import { options, type Options } from './options';
import { requireState, type Action, type End, type Event, type State, type View } from './state';
import { ALPHABET, BLANK, maskWord, missesOf, plain, spell } from './word';
import { WORDS } from './words';

/** The game's name in saves and on the command line. */
export const id = 'pendu';

const GUESSER = 1;
const SETTER = 2;

/** The word is given, drawn from a list, or left for the second player to set. */
export function init(given: Options): State {
  const settings = readOptions<Options, 'seed' | 'word' | 'words'>(options, given);
  const { seed, word, language, words = WORDS[language], players, errors } = settings;
  const start = { secret: null, suggestions: [], tried: [], errors, language, players };
  if (players === 2 && word) throw twoWords();
  if (players === 2) return { ...start, suggestions: [...new Set(words.map(spell))] };
  if (word) return { ...start, secret: spell(word) };
  if (seed === undefined) throw missingSeed('word');
  return { ...start, secret: spell(new Random(seed).choice(words)) };
}

/** Tries a letter, or sets the word if there is none yet. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  if (state.secret === null) {
    const next = { ...state, secret: readWord(action), suggestions: [] };
    return { state: next, events: [{ type: 'word-set', player: SETTER }] };
  }

  const letter = readLetter(action, state.tried);
  const count = Array.from(plain(state.secret)).filter((each) => each === letter).length;
  const next = { ...state, tried: [...state.tried, letter] };

  const events: Event[] = [
    count > 0 ? { type: 'letter-found', letter, count } : { type: 'letter-missed', letter },
  ];
  const end = outcome(next);
  if (end)
    events.push(end.winner ? { type: 'game-won', player: end.winner } : { type: 'game-lost' });
  return { state: next, events };
}

/** The letters not yet tried. The setter is offered a list, but may set any word. */
export function legalActions(state: State): readonly Action[] {
  if (outcome(state)) return [];
  if (state.secret === null) return state.suggestions.map((word) => ({ word }));
  return ALPHABET.filter((letter) => !state.tried.includes(letter));
}

/** The guesser wins with the last blank, and loses with the last error. */
export function outcome(state: State): End | null {
  requireState(state);
  const { secret, tried, errors } = state;
  if (secret === null) return null;
  const isFound = !maskWord(secret, tried).includes(BLANK);
  if (isFound) return { result: 'win', winner: GUESSER, reason: 'word-found' };
  if (missesOf(secret, tried).length < errors) return null;
  return state.players === 2
    ? { result: 'win', winner: SETTER, reason: 'hanged' }
    : { result: 'loss', winner: null, reason: 'hanged' };
}

/** The setter once, then the guesser until the end. */
export function toPlay(state: State): readonly Player[] {
  if (outcome(state)) return [];
  return [state.secret === null ? SETTER : GUESSER];
}

/** One, or two if someone sets the word. */
export function players(state: State): number {
  return state.players;
}

/** Nobody is shown the word before the end. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  const isOver = outcome(state) !== null;
  const { secret, tried, errors, language, players } = state;
  const mask = secret && maskWord(secret, tried);
  const misses = secret ? missesOf(secret, tried) : [];
  return { mask, tried, misses, errors, language, players, word: isOver ? secret : null };
};
