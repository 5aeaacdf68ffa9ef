import { expect, test } from 'vitest';
import * as cochon from '../../fixtures/cochon';
import * as mines from '../../fixtures/mines';
import { dice, hide, nim, pennies } from '../../fixtures/tiny-games';
import { checkEngine } from './check-engine';

test.each([hide, pennies, dice, nim, cochon, mines])('$id keeps the contract', (engine) => {
  expect(checkEngine(engine)).toMatchObject({ games: 10, finished: 10 });
});

test('counts the games that it had to cut off', () => {
  expect(checkEngine(nim, { options: {}, maxSteps: 2 })).toEqual({
    games: 10,
    finished: 0,
    steps: 20,
  });
});

const changingStep = (engine, change) => ({
  ...engine,
  step: (state, action) => change(engine.step(state, action), state, action),
});
const adding = (extra) =>
  changingStep(nim, (step) => ({ ...step, state: { ...step.state, extra } }));
const showing = (engine, show) => ({
  ...engine,
  view: (state, player) => ({ ...engine.view(state, player), extra: show(state, player) }),
});
const remembered = new WeakSet();
let counter = 0;

test.each([
  [
    'writes to its state',
    changingStep(nim, (step, state) => Object.assign(state, step)),
    /extensible/,
  ],
  ['keeps undefined', adding(undefined), /state.extra is not plain JSON: undefined/],
  ['keeps NaN', adding(NaN), /not plain JSON: NaN/],
  ['keeps -0', adding(-0), /not plain JSON: -0/],
  ['keeps a Set', adding(new Set()), /not plain JSON/],
  ['keeps a typed array', adding(new Uint8Array(1)), /not plain JSON/],
  ['keeps an array with holes', adding(new Array(2)), /not plain JSON/],
  [
    'keeps part of its state outside',
    changingStep(nim, (step, state) => {
      remembered.add(step.state);
      return { ...step, events: [{ type: 'taken', known: remembered.has(state) }] };
    }),
    /revived state must play on the same/,
  ],
  [
    'starts differently each time',
    { ...dice, init: (options) => ({ ...dice.init(options), left: 30 + counter++ }) },
    /replay/,
  ],
  ['takes any option', { ...nim, init: () => nim.init({}) }, /unknown option must be refused/],
  [
    'takes any action',
    { ...nim, step: (state) => nim.step(state, 1) },
    /undefined must be refused/,
  ],
  [
    'takes "1" for 1',
    { ...nim, step: (state, count) => nim.step(state, count === '1' ? 1 : count) },
    /"1" must be refused/,
  ],
  [
    'crashes on junk',
    { ...pennies, step: (state, coins) => pennies.step(state, coins.valueOf()) },
    /must throw a GameError/,
  ],
  [
    'lists an illegal action',
    { ...nim, legalActions: (state) => nim.legalActions(state).map((count) => count + 1) },
    /Invalid move/,
  ],
  [
    'lists actions after the end',
    { ...hide, legalActions: () => hide.legalActions(hide.init({})) },
    /empty exactly when over/,
  ],
  ['has a mover after the end', { ...nim, toPlay: ({ turn }) => [turn] }, /toPlay must be empty/],
  [
    'has a winner in a draw',
    { ...nim, outcome: (state) => nim.outcome(state) && { result: 'draw', winner: 1, reason: '' } },
    /only a win/,
  ],
  [
    'narrates a missing field',
    { ...nim, narrate: (event) => `${event.player} plays` },
    /readable text/,
  ],
  ['shows its generator', { ...dice, view: (state) => state }, /leaks the seed/],
  [
    'shows its seed under another name',
    showing(dice, (state) => state.internal.random.seed),
    /leaks the seed/,
  ],
  ['shows the secret to all', { ...hide, view: (state) => state }, /a spectator leaks/],
  [
    'shows the guesser a disguised secret',
    showing(hide, ({ secret }, player) => (player === 2 ? `#${secret}` : '')),
    /player 2 leaks/,
  ],
  [
    'tells the secret in an event',
    changingStep(hide, ({ state, events }) => ({
      state,
      events: [{ type: 'played', note: { value: state.secret } }, ...events],
    })),
    /played.note.value leaks/,
  ],
])('catches an engine that %s', (_fault, engine, message) => {
  expect(() => checkEngine(engine, { options: {} })).toThrow(message);
});

test('lets each player see their own share of a secret, and no more', () => {
  const dealt = (show) => ({
    ...dice,
    init: (options) => ({
      ...dice.init(options),
      secret: { 1: options.seed % 7, 2: options.seed % 5 },
    }),
    step: changingStep(dice, (step, { secret }) => ({ ...step, state: { ...step.state, secret } }))
      .step,
    view: ({ left, secret }, player) => ({ left, hand: player && secret[show(player)] }),
  });
  expect(
    checkEngine(
      dealt((player) => player),
      { options: {} },
    ).finished,
  ).toBe(10);
  expect(() =>
    checkEngine(
      dealt(() => 1),
      { options: {} },
    ),
  ).toThrow(/player 2 leaks/);
});

const unimagined = { ...mines, imagine: undefined };

test.each([
  [
    'lists only the safe moves',
    {
      ...mines,
      legalActions: (state) =>
        mines.legalActions(state).filter((cell) => !state.secret.includes(cell)),
    },
    /legalActions leaks state.secret to player 1/,
  ],
  [
    'ends with no ending',
    changingStep(nim, ({ state }) => ({ state, events: [{ type: 'taken' }] })),
    /last event must be game-won/,
  ],
  [
    'ends too soon',
    changingStep(nim, ({ state }) => ({ state, events: [{ type: 'game-won' }] })),
    /must wait for the end/,
  ],
  ['has more seats than it says', { ...cochon, players: undefined }, /seats from 1 to 2/],
  [
    'lists its scores from 0',
    {
      ...cochon,
      outcome: (state) =>
        cochon.outcome(state) && { ...cochon.outcome(state), scores: state.scores },
    },
    /scores must give/,
  ],
  [
    'shows one mine from the start',
    showing(unimagined, ({ secret }) => secret[0]),
    /leaks state.secret, in view.extra/,
  ],
  [
    'shows the mines after a move',
    showing(unimagined, ({ secret, opened }) => (opened.length > 0 ? secret.join() : '')),
    /leaks state.secret, in view.extra/,
  ],
  [
    'shows one mine after a move',
    showing(unimagined, ({ secret, opened }) => (opened.length > 0 ? secret[0] : null)),
    /leaks state.secret, in view.extra/,
  ],
  [
    'shows one bit of the secret after a move',
    showing(unimagined, ({ secret, opened }) => opened.length > 0 && secret[0] % 2 === 0),
    /leaks state.secret, in view.extra/,
  ],
  [
    'tells a hand in an event',
    changingStep(
      {
        ...dice,
        init: (options) => ({ ...dice.init(options), secret: { 1: [options.seed % 7], 2: [9] } }),
        view: ({ left }) => ({ left }),
      },
      ({ state, events }, { secret }) => ({
        state: { ...state, secret },
        events: [{ type: 'held', hand: secret[1] }, ...events],
      }),
    ),
    /held.hand leaks/,
  ],
  [
    'imagines another position',
    { ...cochon, imagine: (view, random) => cochon.imagine({ ...view, pot: 0 }, random) },
    /imagine must give/,
  ],
])('catches an engine that %s', (_fault, engine, message) => {
  expect(() => checkEngine(engine, { options: {} })).toThrow(message);
});

test('lets a view count the secret, and show the clues that moves have earned', () => {
  const init = (options) => mines.init({ ...options, mines: 1 + ((options.seed ?? 0) % 4) });
  for (const engine of [unimagined, { ...unimagined, init }]) {
    expect(checkEngine(engine, { options: {} }).finished).toBe(10);
  }
});
