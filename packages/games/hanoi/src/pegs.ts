import { badAction, GameError, isIntegerIn, isRecord } from '@nsi/core';
import { PEG_NAMES } from './names';
import type { Action, Pegs } from './state';

/** They take over a million moves. */
export const MAX_DISCS = 20;

/** The peg on which the tower must end. */
export const GOAL = 2;

/** The size of a peg's top disc. An empty peg takes any disc, as an endless one would. */
export const topOf = (peg: readonly number[]): number => peg.at(-1) ?? Infinity;

/** Whether a value is a position: each disc once, and none on a smaller one. */
export function arePegs(value: unknown): value is Pegs {
  if (!Array.isArray(value) || value.length !== 3) return false;
  if (!Array.from(value).every(Array.isArray)) return false;
  const discs = (value as Pegs).flatMap((peg) => Array.from(peg));
  return (
    isIntegerIn(discs.length, 1, MAX_DISCS) &&
    discs.every((disc) => isIntegerIn(disc, 1, discs.length)) &&
    new Set(discs).size === discs.length &&
    (value as Pegs).every((peg) => peg.slice(1).every((disc, below) => disc < peg[below]))
  );
}

/** The move that an action names, if the rules allow it. */
export function requireMove(pegs: Pegs, action: unknown): Action {
  const { from, to } = isRecord(action) ? action : { from: null, to: null };
  if (!isIntegerIn(from, 0, 2) || !isIntegerIn(to, 0, 2) || from === to) {
    const fr = '{ from, to }, deux tours différentes parmi 0, 1 et 2';
    throw badAction({ fr, en: '{ from, to }, two different pegs among 0, 1 and 2' }, action);
  }
  const [disc, below] = [topOf(pegs[from]), topOf(pegs[to])];
  if (disc < below) return { from: Math.abs(from), to: Math.abs(to) }; // JSON has no -0
  if (pegs[from].length === 0) {
    const name = PEG_NAMES[from];
    const text = { fr: `La tour ${name} est vide.`, en: `Peg ${name} is empty.` };
    throw new GameError('peg-empty', text, { peg: from });
  }
  const text = {
    fr: `Le disque ${disc} ne peut pas aller sur le disque ${below}, qui est plus petit.`,
    en: `Disc ${disc} cannot go on disc ${below}, which is smaller.`,
  };
  throw new GameError('disc-too-large', text, { disc, below });
}
