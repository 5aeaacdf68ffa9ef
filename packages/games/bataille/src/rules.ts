import { badAction, gameOver, type Seeded, type Step } from '@nsi/core';
import { Random } from '@nsi/rng';
import { checkpointAt, isCheckpointDue, periodAt } from './cycle';
import { deal } from './deal';
import { closingEvents, endOf, isOver } from './end';
import type { Options } from './options';
import { pickUpOrder } from './pick-up';
import { mapSeats, seatsIn, type BySeat, type Seat } from './seats';
import { requireState, type Action, type End, type Event, type State, type View } from './state';
import { laidBy, layTrick } from './trick';

/** The game's name in saves and on the command line. */
export const id = 'bataille';

/** Deals from `seed`, or starts from `piles`. */
export function init(given: Seeded<Options, 'piles'>): State {
  const { random, ...dealt } = deal(given);
  const checkpoint = checkpointAt(0, dealt.piles);
  const internal = { lastTrick: [], checkpoint, random: random?.state ?? null };
  return { ...dealt, table: mapSeats(dealt.piles, () => []), tricks: 0, period: null, internal };
}

/** How many players there are, those who are out included. */
export function players(state: State): number {
  requireState(state);
  return seatsIn(state.piles).length;
}

/** Plays one trick, with its batailles. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  if ((action as unknown) !== null) throw badAction({ fr: 'null', en: 'null' }, action);

  const { rounds, shown, events, winner } = layTrick(state);
  const random = state.internal.random && new Random(state.internal.random);
  const won = winner ? pickUpOrder(rounds, winner, state.pickUp, random) : [];
  const piles = mapSeats(state.piles, (pile, seat) => {
    const kept = pile.slice(0, pile.length - laidBy(seat, rounds).length);
    return seat === winner ? won.toReversed().concat(kept) : kept;
  });
  const table =
    winner || state.ties === 'discard'
      ? state.table
      : mapSeats(state.table, (cards, seat) => [...cards, ...laidBy(seat, rounds)]);

  const tricks = state.tricks + 1;
  let { checkpoint } = state.internal;
  // With a random pick-up, a position seen twice proves nothing.
  const period = random ? null : periodAt(tricks, piles, checkpoint);
  if (isCheckpointDue(tricks, checkpoint.trick)) checkpoint = checkpointAt(tricks, piles);

  const internal = { lastTrick: shown, checkpoint, random: random?.state ?? null };
  const next = { ...state, piles, table, tricks, period, internal };
  const counts = countsOf(next);
  const end = outcome(next);
  const told: Event[] = [{ type: 'trick-started', trick: tricks }, ...events];
  if (winner) told.push({ type: 'trick-won', player: winner, count: won.length });
  for (const player of end ? [] : seatsIn(rounds[0])) {
    if (counts[player] === 0) told.push({ type: 'player-out', player });
  }
  return { state: next, events: told.concat(closingEvents(counts, end)) };
}

/** Only `null`, which plays the next trick. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : [null];
}

/** How the game ended, or null while it goes on. */
export function outcome(state: State): End | null {
  requireState(state);
  const counts = countsOf(state);
  return isOver(counts, state.period) ? endOf(counts, state.period) : null;
}

/** Nobody: the game plays itself. */
export function toPlay(state: State): readonly Seat[] {
  requireState(state);
  return [];
}

/** The same for everyone, as nobody may look at a pile. */
export const view: (state: State, player?: Seat | null) => View = (state) => {
  requireState(state);
  const { tricks, internal } = state;
  return {
    tricks,
    counts: countsOf(state),
    lastTrick: internal.lastTrick,
    outcome: outcome(state),
  };
};

function countsOf({ piles }: State): BySeat<number> {
  return mapSeats(piles, (pile) => pile.length);
}
