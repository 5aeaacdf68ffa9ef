// The rules for two again, on rings of numbers and with no events, for statistics over many deals.
// A property test holds it to the engine.
import type { Player, Seeded } from '@nsi/core';
import { isCheckpointDue } from './cycle';
import { deal } from './deal';
import { endOf } from './end';
import type { Options } from './options';
import { PICK_UPS, pickUpOrder, type PickUp } from './pick-up';
import type { Pile } from './pile';
import { init, outcome, step } from './rules';
import type { End } from './state';
import { strength } from './strength';

/** An outcome, with how long the game lasts or how long its loop is. */
export type Analysis = End & {
  /** Null if the game is endless. */
  readonly tricks: number | null;
  /** Null unless the game is endless. */
  readonly period: number | null;
};

/** A power of two, above the most cards that a game can have. */
const RING = 1024;
const WRAP = RING - 1;

/** Both piles, top card first: player 1's in the first ring and player 2's in the second. */
const RINGS = new Uint8Array(2 * RING);
const CHECKPOINT = new Uint8Array(2 * RING);

/** For each pick-up, its orders so far, by number of pairs and winner. */
const ORDERS = new Map<PickUp, number[][]>(PICK_UPS.map((pickUp) => [pickUp, []]));

/** A pick-up order, as distances in the rings from player 1's top card. */
function placesOf(pairs: number, winner: Player, pickUp: PickUp): number[] {
  const places = Array.from({ length: pairs }, (_, pair) => ({ 1: pair, 2: RING + pair }));
  return pickUpOrder(places, winner, pickUp, null);
}

function load(pile: Pile, ring: number): void {
  for (let depth = 0; depth < pile.length; depth++) {
    RINGS[ring + depth] = strength(pile[pile.length - 1 - depth]);
  }
}

function mark(ring: number, top: number, count: number): void {
  for (let depth = 0; depth < count; depth++) {
    CHECKPOINT[ring + depth] = RINGS[ring + ((top + depth) & WRAP)];
  }
}

function isAsMarked(ring: number, top: number, count: number): boolean {
  for (let depth = 0; depth < count; depth++) {
    if (CHECKPOINT[ring + depth] !== RINGS[ring + ((top + depth) & WRAP)]) return false;
  }
  return true;
}

function stepThrough(options: Seeded<Options, 'piles'>): Analysis {
  for (let state = init(options); ; state = step(state, null).state) {
    const end = outcome(state);
    if (end) return analysis(end, state.tricks, state.period);
  }
}

function analysis(end: End, tricks: number, period: number | null): Analysis {
  const { result, winner, reason } = end;
  return { result, winner, reason, tricks: period === null ? tricks : null, period } as Analysis;
}

/** How a game ends. For two players, much faster than by stepping through it. */
export function analyse(options: Seeded<Options, 'piles'>): Analysis {
  const { piles, faceDown, pickUp, ties, random } = deal(options);
  if (piles[3]) return stepThrough(options);
  const [rings, orders, hasBatailles] = [RINGS, ORDERS.get(pickUp) ?? [], ties === 'bataille'];
  load(piles[1], 0);
  load(piles[2], RING);
  // Both players lay as many cards, so one index is the top of both piles.
  let top = 0;
  let count1 = piles[1].length;
  let count2 = piles[2].length;
  let marked = { trick: 0, count1, count2 };
  let period: number | null = null;
  let tricks = 0;

  while (count1 > 0 && count2 > 0 && period === null) {
    if (isCheckpointDue(tricks, marked.trick)) {
      mark(0, top, count1);
      mark(RING, top, count2);
      marked = { trick: tricks, count1, count2 };
    }

    let laid = 1;
    let lead = rings[top] - rings[RING + top];
    while (lead === 0 && hasBatailles && laid < count1 && laid < count2) {
      const faceUp = (top + laid + faceDown) & WRAP;
      const needed = laid + faceDown + 1;
      laid = Math.min(needed, count1, count2);
      if (laid === needed) lead = rings[faceUp] - rings[RING + faceUp];
    }

    if (lead !== 0) {
      // 0 or 1. Arithmetic takes the place of a branch that no processor could predict.
      const second = lead >>> 31;
      let places = (orders[2 * laid + second] ??= placesOf(laid, second ? 2 : 1, pickUp));
      if (random) random.shuffle((places = places.slice()));
      const bottom = top + count1 + second * (count2 - count1);
      for (let index = 0; index < places.length; index++) {
        const from = (places[index] & RING) + ((top + places[index]) & WRAP);
        rings[second * RING + ((bottom + index) & WRAP)] = rings[from];
      }
      count1 += (1 - second) * places.length;
      count2 += second * places.length;
    }
    top = (top + laid) & WRAP;
    count1 -= laid;
    count2 -= laid;
    tricks++;

    const mayRepeat = count1 === marked.count1 && count2 === marked.count2 && !random;
    if (mayRepeat && isAsMarked(0, top, count1) && isAsMarked(RING, top, count2)) {
      period = tricks - marked.trick;
    }
  }

  const end = endOf({ 1: count1, 2: count2 }, period);
  return analysis(end, tricks, period);
}
