import { badAction, gameOver, type ByPlayer, type Player, type Step } from '@nsi/core';
import { Random } from '@nsi/rng';
import { checkpointAt, isCheckpointDue, periodAt } from './cycle';
import { deal } from './deal';
import { closingEvents, endOf, isOver } from './end';
import type { Options } from './options';
import { pickUpOrder } from './pick-up';
import { requireState, type Action, type End, type Event, type State, type View } from './state';
import { layTrick } from './trick';

/** The game's name in saves and on the command line. */
export const id = 'bataille';

/** Deals from `seed`, or starts from `piles`. */
export function init(given: Options = {}): State {
  const { random, ...dealt } = deal(given);
  const checkpoint = checkpointAt(0, dealt.piles);
  const internal = { lastTrick: [], checkpoint, random: random?.state ?? null };
  return { ...dealt, table: { 1: [], 2: [] }, tricks: 0, period: null, internal };
}

/** Plays one trick, with its batailles. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  if ((action as unknown) !== null) throw badAction({ fr: 'null', en: 'null' }, action);

  const { pairs, shown, events, winner } = layTrick(state);
  const random = state.internal.random && new Random(state.internal.random);
  const piles = {
    1: state.piles[1].slice(0, -pairs.length),
    2: state.piles[2].slice(0, -pairs.length),
  };
  if (winner) {
    for (const card of pickUpOrder(pairs, winner, state.pickUp, random))
      piles[winner].unshift(card);
  }
  const stranded = winner || state.ties === 'discard' ? [] : pairs;
  const table = { 1: stranded.map(([card]) => card), 2: stranded.map(([, card]) => card) };

  const tricks = state.tricks + 1;
  let { checkpoint } = state.internal;
  // With a random pick-up, a position seen twice proves nothing.
  const period = random ? null : periodAt(tricks, piles, checkpoint);
  if (isCheckpointDue(tricks, checkpoint.trick)) checkpoint = checkpointAt(tricks, piles);

  const internal = { lastTrick: shown, checkpoint, random: random?.state ?? null };
  const next = { ...state, piles, table, tricks, period, internal };
  return {
    state: next,
    events: [
      { type: 'trick-started', trick: tricks },
      ...events,
      ...closingEvents(countsOf(next), outcome(next)),
    ],
  };
}

/** Only `null`, which plays the next trick. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : [null];
}

/** How the game ended, or null while it goes on. */
export function outcome(input: State): End | null {
  requireState(input);
  const { piles, period } = input;
  const [count1, count2] = [piles[1].length, piles[2].length];
  return isOver(count1, count2, period) ? endOf(count1, count2, period) : null;
}

/** Nobody: the game plays itself. */
export const toPlay: (state: State) => readonly Player[] = (state) => {
  // A view will do, and so will nothing at all.
  if ((state as State | undefined) !== undefined && !('lastTrick' in Object(state)))
    requireState(state);
  return [];
};

/** The same for everyone, as nobody may look at a pile. */
export const view: (state: State, player?: Player | null) => View = (state) => {
  requireState(state);
  const { tricks, internal } = state;
  return {
    tricks,
    counts: countsOf(state),
    lastTrick: internal.lastTrick,
    outcome: outcome(state),
  };
};

function countsOf({ piles }: State): ByPlayer<number> {
  return { 1: piles[1].length, 2: piles[2].length };
}
