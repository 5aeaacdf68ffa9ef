import { gameOver, opponent, type Player, type Step } from '@nsi/core';
import { readGuess, readSecret } from './action';
import { allCodes, codesOf, type Code } from './code';
import { compare } from './feedback';
import { readSettings, type Options } from './options';
import { requireState, type Action, type End, type Event, type State, type View } from './state';

/** The game's name in saves and on the command line. */
export const id = 'mastermind';

const EMPTY_BOARD = { phase: 'coding', secret: null, history: Object.freeze([]) } as const;

/** A match in which player 1 is about to choose a secret. */
export function init(given: Options = {}): State {
  const settings = readSettings(given);
  return { ...settings, ...EMPTY_BOARD, round: 0, coder: 1, scores: { 1: 0, 2: 0 }, finished: [] };
}

/** The coder hides a secret, or the decoder makes a guess. */
export function step(state: State, code: Action): Step<State, Event> {
  requireState(state);
  if (state.phase === 'over') throw gameOver();
  if (state.secret) return answer(state, state.secret, readGuess(code, state));
  return {
    state: { ...state, phase: 'decoding', secret: readSecret(code, state) },
    events: [{ type: 'secret-chosen', player: state.coder, round: state.round }],
  };
}

/** The round goes on until the code is found or the tries run out. */
function answer(before: State, secret: Code, guess: Code): Step<State, Event> {
  const attempt = { guess, ...compare(secret, guess) };
  const state = { ...before, history: [...before.history, attempt] };
  const [player, index] = [opponent(state.coder), before.history.length];
  const answered: Event = { type: 'guess-answered', player, index, ...attempt };

  const isBroken = attempt.black === state.pegs;
  if (!isBroken && state.history.length < state.tries) return { state, events: [answered] };
  const ended = endRound(state, secret, isBroken);
  return { state: ended.state, events: [answered, ...ended.events] };
}

/** Shows the secret and scores; then the roles swap, unless this was the last round. */
function endRound(state: State, secret: Code, isBroken: boolean): Step<State, Event> {
  const { round, coder, history } = state;
  const { player, points } = award(state, isBroken);
  const scores = { ...state.scores, [player]: state.scores[player] + points };
  const finished = [...state.finished, { coder, secret, history, isBroken }];
  const next: State =
    round + 1 < state.rounds
      ? { ...state, scores, finished, ...EMPTY_BOARD, round: round + 1, coder: opponent(coder) }
      : { ...state, scores, finished, phase: 'over' };

  const guesses = history.length;
  const events: Event[] = [
    { type: 'round-ended', round, secret, isBroken, guesses, player, points },
  ];
  const end = outcome(next);
  if (end) {
    const { winner } = end;
    events.push(
      winner ? { type: 'game-won', player: winner, scores } : { type: 'game-drawn', scores },
    );
  }
  return { state: next, events };
}

function award(
  { scoring, coder, history }: State,
  isBroken: boolean,
): { player: Player; points: number } {
  if (scoring === 'rounds') return { player: isBroken ? opponent(coder) : coder, points: 1 };
  return { player: coder, points: history.length + (isBroken ? 0 : 1) };
}

/** Every secret, or every guess, lowest first. Nothing else in a match builds this list. */
export function legalActions(state: State): readonly Action[] {
  requireState(state);
  if (state.phase === 'over') return [];
  return state.phase === 'coding' ? allCodes(state) : codesOf(state);
}

/** After the last round, the higher score wins. */
export function outcome(input: State): End | null {
  requireState(input);
  const { phase, scores } = input;
  if (phase !== 'over') return null;
  if (scores[1] === scores[2])
    return { result: 'draw', winner: null, reason: 'equal-scores', scores };
  return { result: 'win', winner: scores[1] > scores[2] ? 1 : 2, reason: 'higher-score', scores };
}

/** The coder, then the decoder. */
export function toPlay(input: State): readonly Player[] {
  requireState(input);
  const { phase, coder } = input;
  if (phase === 'over') return [];
  return [phase === 'coding' ? coder : opponent(coder)];
}

/** Only the coder sees the secret while it is being sought. */
export function view(state: State, player: Player | null = null): View {
  requireState(state);
  const { pegs, colours, tries, rounds, duplicates, scoring } = state;
  const { round, phase, coder, history, scores, finished } = state;
  const secret = player === coder || phase === 'over' ? state.secret : null;
  const settings = { pegs, colours, tries, rounds, duplicates, scoring };
  return { ...settings, round, phase, coder, secret, history, scores, finished, viewer: player };
}
