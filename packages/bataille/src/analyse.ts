// The rules again, on rings of numbers and with no events, for statistics over many deals.
// A property test holds it to the engine.
import type { Player } from '@nsi/core';
import { isCheckpointDue } from './cycle';
import { deal } from './deal';
import { endOf } from './end';
import type { Options } from './options';
import { PICK_UPS, pickUpOrder, type PickUp } from './pick-up';
import type { End, Pile } from './state';
import { strength } from './strength';

/** An outcome, with how long the game lasts or how long its loop is. */
export interface Analysis extends End {
  /** Null if the game is endless. */
  readonly tricks: number | null;
  /** Null unless the game is endless. */
  readonly period: number | null;
}

/** A power of two, above the most cards that a game can have. */
const RING = 1024;
const WRAP = RING - 1;

/** Both piles, top card first: player 1's in the first ring and player 2's in the second. */
const rings = new Uint8Array(2 * RING);
const checkpoint = new Uint8Array(2 * RING);

const orders = new Map<PickUp, number[][]>(PICK_UPS.map((pickUp) => [pickUp, []]));

/** A pick-up order, as places on the table: twice the pair's number, plus one for player 2. */
function placesOf(pairs: number, winner: Player, pickUp: PickUp): number[] {
  const places = Array.from({ length: pairs }, (_, pair) => [2 * pair, 2 * pair + 1] as const);
  return pickUpOrder(places, winner, pickUp, null);
}

function load(pile: Pile, ring: number): void {
  for (let depth = 0; depth < pile.length; depth++) {
    rings[ring + depth] = strength(pile[pile.length - 1 - depth]);
  }
}

function mark(ring: number, top: number, count: number): void {
  for (let depth = 0; depth < count; depth++) {
    checkpoint[ring + depth] = rings[ring + ((top + depth) & WRAP)];
  }
}

function isAsMarked(ring: number, top: number, count: number): boolean {
  for (let depth = 0; depth < count; depth++) {
    if (checkpoint[ring + depth] !== rings[ring + ((top + depth) & WRAP)]) return false;
  }
  return true;
}

/** How a game ends, much faster than by stepping through it. */
export function analyse(given: Options): Analysis {
  const { piles, faceDown, pickUp, ties, random } = deal(given);
  const known = orders.get(pickUp) ?? [];
  load(piles[1], 0);
  load(piles[2], RING);
  // Both players lay as many cards, so one index is the top of both piles.
  let top = 0;
  let count1 = piles[1].length;
  let count2 = piles[2].length;
  let tricks = 0;
  let marked = { trick: 0, count1: -1, count2: -1 };
  let period: number | null = null;

  for (;;) {
    const end = endOf(count1, count2, period);
    if (end) return { ...end, tricks: period === null ? tricks : null, period };
    if (isCheckpointDue(tricks, marked.trick)) {
      mark(0, top, count1);
      mark(RING, top, count2);
      marked = { trick: tricks, count1, count2 };
    }

    const most = Math.min(count1, count2);
    let laid = 1;
    let lead = rings[top] - rings[RING + top];
    while (lead === 0 && ties === 'bataille' && laid < most) {
      laid += faceDown + 1;
      if (laid > most) laid = most;
      else lead = rings[(top + laid - 1) & WRAP] - rings[RING + ((top + laid - 1) & WRAP)];
    }

    if (lead !== 0) {
      const winner = lead > 0 ? 1 : 2;
      let places = (known[2 * laid + winner] ??= placesOf(laid, winner, pickUp));
      if (random) random.shuffle((places = places.slice()));
      const ring = winner === 1 ? 0 : RING;
      const bottom = top + (winner === 1 ? count1 : count2);
      for (let index = 0; index < places.length; index++) {
        const from = (places[index] & 1) * RING + ((top + (places[index] >> 1)) & WRAP);
        rings[ring + ((bottom + index) & WRAP)] = rings[from];
      }
      if (winner === 1) count1 += places.length;
      else count2 += places.length;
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
}
