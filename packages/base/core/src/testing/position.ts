import type { Engine, Step } from '../engine';
import { copyJson, isIntegerIn, isRecord, showValue } from '../json';
import { seatsOf } from '../seats';
import { ensure, ensureRefused, isSame, seal } from './assertions';

const LOCALES = ['fr', 'en'] as const;
const JUNK = [
  undefined,
  null,
  NaN,
  -1,
  1.5,
  1e9,
  true,
  'junk',
  ['junk'],
  {},
  { 1: 'junk', 2: 1e9 },
];
const MAX_ACTIONS_TRIED = 8;

const MAX_SEATS = 1000;
const ENDINGS = { win: 'game-won', draw: 'game-drawn', loss: 'game-lost' };

/** A spectator, then each seat. */
export function viewersOf(engine: Engine, state: unknown): (number | null)[] {
  return [null, ...seatsOf(engine, state)];
}

/** `outcome`, `legalActions` and `toPlay` must tell the same story. */
export function checkAgreement(engine: Engine, state: unknown): void {
  const count = engine.players ? engine.players(state) : 2;
  ensure(isIntegerIn(count, 1, MAX_SEATS), `players must give a count from 1 to ${MAX_SEATS}`);
  const seats = seatsOf(engine, state);
  const outcome = seal(engine.outcome(state), 'outcome');
  const legal = seal(engine.legalActions(state), 'legalActions');
  const players = seal(engine.toPlay(state), 'toPlay');
  ensure((outcome === null) === legal.length > 0, 'legalActions must be empty exactly when over');
  ensure(
    players.every((player) => seats.includes(player)),
    `toPlay must list seats from 1 to ${count} (players(state) says how many there are)`,
  );
  ensure(players.length < 2 || 'legalMoves' in engine, 'moving at once needs legalMoves');
  if (outcome === null) return;
  ensure(players.length === 0, 'toPlay must be empty when over');
  ensure(['win', 'loss', 'draw'].includes(outcome.result), 'result must be win, loss or draw');
  ensure(typeof outcome.reason === 'string', 'an outcome must give its reason');
  const winners = outcome.result === 'win' ? seats : [null];
  ensure(
    winners.some((winner) => winner === outcome.winner),
    `only a win has a winner, from 1 to ${count}`,
  );
  const { scores } = outcome;
  ensure(
    !scores || (isRecord(scores) && seats.every((seat) => typeof scores[seat] === 'number')),
    'scores must give a number for each seat, as { 1: …, 2: … }',
  );
}

/** The step that ends a game says so in its last event, and no other does. */
export function checkEnding(engine: Engine, { state, events }: Step<unknown, unknown>): void {
  const outcome = engine.outcome(state);
  const types = events.map((event) => (isRecord(event) ? event.type : undefined));
  if (outcome) {
    const ending = ENDINGS[outcome.result];
    ensure(
      types.at(-1) === ending,
      `the last event must be ${ending}, not ${showValue(types.at(-1))}`,
    );
  } else {
    const early = Object.values(ENDINGS).find((ending) => types.includes(ending));
    ensure(!early, `the event ${early} must wait for the end of the game`);
  }
}

export function checkViews(engine: Engine, state: unknown): void {
  for (const viewer of viewersOf(engine, state)) {
    const view = seal(engine.view(state, viewer), 'view');
    ensure(
      isSame(view, engine.view(copyJson(state), viewer)),
      'a revived state must look the same',
    );
    ensure(engine.toText(view) === engine.toText(view, 'fr'), 'toText must default to French');
    for (const locale of LOCALES) ensureText(engine.toText(view, locale), 'toText');
  }
}

export function checkNarration(engine: Engine, event: unknown): void {
  ensure(engine.narrate(event) === engine.narrate(event, 'fr'), 'narrate must default to French');
  for (const locale of LOCALES) ensureText(engine.narrate(event, locale), 'narrate');
}

function ensureText(text: unknown, source: string): void {
  const isText = typeof text === 'string' && !/undefined|NaN|\[object /.test(text);
  ensure(isText, `${source} must give readable text, not ${showValue(text)}`);
}

/** Legal actions must be accepted and all else refused, without harm to the state. */
export function checkActions(engine: Engine, state: unknown): void {
  const legal = engine.legalActions(state);
  ensure(isSame(legal, engine.legalActions(copyJson(state))), 'legalActions must keep its order');
  const stride = Math.ceil(legal.length / MAX_ACTIONS_TRIED);
  for (let index = 0; index < legal.length; index += stride) engine.step(state, legal[index]);

  const lookalike = JSON.stringify(legal.at(0));
  const spellings = new Set(legal.map((action) => showValue(action, Infinity)));
  for (const junk of [...JUNK, lookalike]) {
    if (spellings.has(showValue(junk, Infinity))) continue;
    ensureRefused(`the action ${showValue(junk)}`, () => engine.step(state, junk));
  }
}

/** A state that has been through JSON must play on as the original does. */
export function checkRevival(
  engine: Engine,
  state: unknown,
  action: unknown,
  expected: Step<unknown, unknown>,
): void {
  const revived = copyJson(state);
  const step = engine.step(revived, copyJson(action));
  ensure(isSame(revived, state), 'step must not change the state that it is given');
  ensure(isSame(step, expected), 'a revived state must play on the same');
}
