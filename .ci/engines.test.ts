// What holds for every engine at once, which no game may check for another.
import { Match, mcts, minimax, replay, run, runAsync } from '@nsi/core';
import { games } from '@nsi/games/all';
import { describe, expect, test } from 'vitest';

const ENGINES = Object.values(games).map(({ engine }) => engine);
const optionsOf = (engine) => ('seed' in engine.options ? { seed: 1 } : {});
const refusal = (code) => expect.objectContaining({ code });

function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    Reflect.set(value, key, 1);
  }
}

test.each(Object.entries(games))(
  '%s has the id of its folder, and its default bots',
  (id, game) => {
    expect(game.engine.id).toBe(id);
    expect(Object.keys(game.bots)).toEqual(expect.arrayContaining(game.defaultBots));
  },
);

describe.each(ENGINES)('$id', (engine) => {
  const options = optionsOf(engine);

  test('refuses what is plainly not a state', () => {
    const state = engine.init(options);
    const action = engine.legalActions(state)[0];
    for (const junk of [{}, null, 7, 'state', [], engine.step(state, action)]) {
      for (const name of ['outcome', 'legalActions', 'toPlay', 'view', 'toText']) {
        expect(() => engine[name](junk), name).toThrow(refusal('bad-state'));
      }
      expect(() => engine.step(junk, action)).toThrow(refusal('bad-state'));
    }
  });

  test.each([run, runAsync])(
    'under %o, a bot that wrecks all that it is given changes nothing',
    async (play) => {
      const last = () => (_view, legal) => legal.at(-1);
      const vandal = () => (view, legal) => {
        const move = structuredClone(legal.at(-1));
        wreck([view, legal]);
        return move;
      };
      const between = (bot) =>
        play(engine, options, { bots: { 1: bot, 2: bot }, maxSteps: 6, seed: 1 });
      const honest = structuredClone(await between(last));
      expect(await between(vandal)).toEqual(honest);
      expect(await between(last)).toEqual(honest);
      expect(replay(engine, honest.save)).toEqual(honest.state);
    },
  );

  test('nothing that its match hands out can change it', () => {
    const [match, witness] = [new Match(engine, options), new Match(engine, options)];
    match.subscribe(wreck);
    for (let count = 0; count < 4 && !witness.outcome; count++) {
      const action = structuredClone(witness.legalActions.at(-1));
      witness.play(action);
      wreck([match.play(action), action, match.view(1), match.view(), match.legalActions]);
      wreck([match.state, match.actions, match.options, match.toPlay, match.save()]);
      expect(() => match.actions.pop()).toThrow(TypeError);
    }
    match.undo();
    match.redo();
    expect([match.state, match.save()]).toEqual([replay(engine, witness.save()), witness.save()]);
  });

  test('takes a view for a state, or the reverse, only if they are the same', () => {
    const state = engine.init(options);
    const view = engine.view(state, 1);
    if (view === state) return expect(engine.toText(state)).toBeTypeOf('string');
    expect(() => engine.toText(state)).toThrow(refusal('bad-state'));
    expect(() => engine.step(view, engine.legalActions(state)[0])).toThrow(refusal('bad-state'));
    expect(() => engine.legalActions(view)).toThrow(refusal('bad-state'));
  });

  test('has a title and names its players', () => {
    for (const text of [engine.title, engine.playerNames[1]])
      expect(Object.keys(text)).toEqual(['fr', 'en']);
  });
});

const UNSEARCHABLE = ['platformer', 'pong', 'tetris'];

test.each(UNSEARCHABLE)('%s cannot be searched', (id) => {
  const { engine } = games[id];
  for (const bot of [minimax(engine, { depth: 2 }), mcts(engine)]) {
    expect(() => run(engine, optionsOf(engine), { bots: { 1: bot } })).toThrow(
      refusal('cannot-search'),
    );
  }
});

test.each(['mastermind', 'tetris-turns'])('%s is searched through imagine, by mcts only', (id) => {
  const { engine } = games[id];
  const play = (bot) => run(engine, {}, { bots: { 1: bot, 2: bot }, seed: 1, maxSteps: 3 });
  expect(play(mcts(engine, { iterations: 20 })).save.actions).toHaveLength(3);
  expect(() => play(minimax(engine, { depth: 2 }))).toThrow(refusal('cannot-search'));
});

test('held keys are legal in any order', async () => {
  const bots = { 1: () => () => ['rotate', 'left'] };
  expect(
    (await runAsync(games.tetris.engine, { seed: 1 }, { bots, maxSteps: 3 })).forfeit,
  ).toBeNull();
});
