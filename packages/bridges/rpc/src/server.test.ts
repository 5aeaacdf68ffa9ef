import * as connect4 from '@nsi/connect4';
import { toSvg } from '@nsi/connect4/picture';
import { run } from '@nsi/core';
import * as maze from '@nsi/maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shelfOf } from './games';
import { MAX_MATCHES } from './served/match';
import createServer from './server';

const GAMES = shelfOf({}).games;

function connect(host) {
  const answer = createServer(1, host);
  const send = (method, params) =>
    JSON.parse(answer(JSON.stringify({ jsonrpc: '2.0', id: 7, method, params })));
  const call = (method, ...params) => {
    const { result, error } = send(method, params);
    return error ? (error.data?.code ?? error.code) : result;
  };
  return { answer, send, call };
}

const { answer, send, call } = connect();
const plain = (value) => JSON.parse(JSON.stringify(value));
const { board } = connect4.fromMoves('4');

test('a function takes its parameters in order or by name, and null leaves one out', () => {
  expect(send('connect4.landingRow', [board, 3])).toEqual({ jsonrpc: '2.0', id: 7, result: 4 });
  expect(send('connect4.landingRow', { column: 3, board }).result).toBe(4);
  const made = call('maze.generate', { seed: 1 });
  expect(made).toEqual(maze.generate({ seed: 1 }));
  const goal = { row: 0, column: 0 };
  expect(call('maze.solve', made, null, goal)).toEqual(maze.solve(made, undefined, goal));
  expect(send('grid.valueAt', [board, { row: -1, column: 0 }])).toHaveProperty('result', null);
});

test('what JSON cannot carry is adapted', () => {
  expect(call('connect4.solve', connect4.init())).toBe(1);
  expect(call('connect4.bestMoves', connect4.init())).toEqual([3]);
  expect(call('maze.steps', { seed: 1 })).toEqual([...maze.steps({ seed: 1 })]);
  expect(call('turtle.boundsOf', call('street.drawGround', 0, 100))).toEqual(expect.any(Object));
  expect(call('grid.cellsWhere', board, 1)).toEqual([{ row: 5, column: 3 }]);
  expect(call('grid.formatGrid', call('grid.parseGrid', 'ab\ncd'), '|')).toBe('a|b\nc|d');
  expect(call('tetris.ROWS')).toBe(20);
});

test.each([
  ['{"jsonrpc"', -32700],
  ['3', -32600],
  ['[]', -32600],
  ['{"id":1,"method":"system.bots"}', -32600],
  ['{"jsonrpc":"2.0","id":{},"method":"system.bots"}', -32600],
  ['{"jsonrpc":"2.0","id":1,"method":"system.bots","params":3}', -32600],
])('%s gets error %d', (line, code) => {
  expect(JSON.parse(answer(line)).error.code).toBe(code);
});

test('nothing outside the list can be called', () => {
  const names = ['constructor', 'core.Match', 'rng.randomSeed', 'grid.__proto__', 'match.toString'];
  expect(names.map((name) => call(name))).toEqual(names.map(() => -32601));
  expect(call('system.methods')).toContainEqual(
    expect.objectContaining({ name: 'connect4.landingRow', parameters: ['board', 'column'] }),
  );
});

test('wrong parameters are named', () => {
  const message = (params) => send('connect4.landingRow', params).error.message;
  expect(message([board])).toContain('landingRow(board, column): column is missing');
  expect(message([board, 1, 2])).toContain('too many');
  expect(message({ board, col: 1 })).toContain('no parameter is named col');
});

test('a batch gets its replies in order, and a notification none', () => {
  const request = { jsonrpc: '2.0', method: 'core.opponent', params: [1] };
  expect([answer(JSON.stringify(request)), answer(JSON.stringify([request]))]).toEqual(['', '']);
  expect(JSON.parse(answer(JSON.stringify([{ ...request, id: 'a' }, request, 1])))).toMatchObject([
    { id: 'a', result: 2 },
    { id: null, error: { code: -32600 } },
  ]);
});

test('a GameError arrives whole, and leaves the match as it was', () => {
  const handle = call('match.new', 'connect4');
  expect(send('match.play', [handle, 9]).error).toEqual({
    code: 1,
    message: expect.stringContaining('from 0 to 6'),
    data: {
      code: 'bad-action',
      text: { fr: expect.stringContaining('de 0 à 6'), en: expect.any(String) },
      details: { expected: expect.any(String), received: '9' },
    },
  });
  expect(call('match.save', handle).actions).toEqual([]);
  expect(call('match.new', 'chess')).toBe('unknown-game');
  expect(call('match.botMove', handle, 'genius')).toBe('unknown-bot');
  expect(call('match.botMove', handle, 'easy', 2)).toBe('bad-argument');
  expect(call('match.view', handle, 3)).toBe('bad-argument');
});

test('a match is played, undone, saved, loaded and closed', () => {
  const handle = call('match.new', 'connect4', {});
  for (const column of [3, 4, 3, 4, 3, 4, 3]) call('match.play', handle, column);
  expect(call('match.outcome', handle)).toMatchObject({ result: 'win', winner: 1 });
  call('match.undo', handle, 2);
  const loaded = call('match.load', 'connect4', call('match.save', handle));
  expect([call('match.close', handle), call('match.view', handle)]).toEqual([
    null,
    'unknown-match',
  ]);
  expect(call('match.toPlay', loaded)).toEqual([2]);
  expect([1, 2].map((player) => call('match.legalMoves', loaded, player).length)).toEqual([0, 7]);
  expect(call('match.toSvg', loaded)).toBe(toSvg(connect4.fromMoves('45454')));
  expect(call('match.toText', loaded)).toBe(connect4.toText(connect4.fromMoves('45454')));
});

test.each([...GAMES.keys()])('the bots of %s play as under run', (game) => {
  const { engine, bots } = GAMES.get(game);
  const [name, bot] =
    Object.entries(bots).find(([name]) => /easy|knuth|bcts|greedy/.test(name)) ?? [];
  const options = 'seed' in engine.options ? { seed: 5 } : {};
  const seats = bot && { 1: name };
  const expected = plain(run(engine, options, { bots: bot && { 1: bot }, seed: 5, maxSteps: 12 }));
  expect(call('core.run', game, options, { bots: seats, seed: 5, maxSteps: 12 })).toEqual(expected);

  const handle = call('match.new', game, options);
  const move = (player) =>
    call('match.botMove', handle, player === 1 && bot ? name : 'random', player, 5);
  for (const action of expected.save.actions) {
    const [player] = call('match.toPlay', handle);
    if (player)
      expect(engine.legalMoves ? { 1: move(1), 2: move(2) } : move(player)).toEqual(action);
    call('match.play', handle, action);
  }
  expect(call('match.state', handle)).toEqual(expected.state);
});

test('bots with no seed play another game in each match, and the seed plays it again', () => {
  const { call } = connect();
  function play(seed) {
    const handle = call('match.new', 'connect4');
    while (!call('match.outcome', handle))
      call('match.play', handle, call('match.botMove', handle, 'random', null, seed));
    return {
      seed: seed ?? call('match.seed', handle),
      actions: call('match.save', handle).actions,
    };
  }
  const games = Array.from({ length: 20 }, () => play(null));
  expect(new Set(games.map(({ actions }) => actions.join())).size).toBe(20);
  expect(play(games[7].seed)).toEqual(games[7]);
  expect(connect({ drawSeed: () => 'Ada' }).call('core.run', 'connect4').seed).toBe('Ada');
});

test('options may be in snake_case', () => {
  const [snake, camel] = [
    { seed: 1, face_down: 2 },
    { seed: 1, faceDown: 2 },
  ];
  expect(call('match.save', call('match.new', 'bataille', snake)).options).toEqual(camel);
  expect(call('bataille.init', snake).faceDown).toBe(2);
  expect(call('core.run', 'bataille', snake, { max_steps: 3 }).state.tricks).toBe(3);
  expect(call('grid.parseGrid', 'a b', { keep_spaces: true })).toEqual([['a', ' ', 'b']]);
  expect(call('match.new', 'bataille', { ...snake, ...camel })).toBe('bad-options');
  expect(call('grid.createGrid', { rows: 1, columns: 1 }, snake)).toEqual([[snake]]);
});

test('a match has its seats, refuses a move out of turn, and goes back and forth', () => {
  const four = call('match.new', 'bataille', { seed: 1, players: 4 });
  expect([call('match.players', four), call('match.view', four, 4).counts[4]]).toEqual([
    [1, 2, 3, 4],
    8,
  ]);
  expect(call('match.view', four, 5)).toBe('bad-argument');

  const handle = call('match.new', 'connect4');
  expect(call('match.play', handle, 3, 2)).toBe('not-your-turn');
  [3, 4, 5].forEach((column, index) => call('match.play', handle, column, 1 + (index % 2)));
  call('match.seek', handle, 1);
  call('match.redo', handle);
  expect(call('match.save', handle).actions).toEqual([3, 4]);
});

test('the number of open matches is limited, in each server', () => {
  const { call } = connect();
  for (let count = 0; count < MAX_MATCHES; count++) call('match.new', 'connect4');
  expect(call('match.new', 'connect4')).toBe('too-many-matches');
  call('match.close', 1);
  expect(call('match.new', 'connect4')).toBe(MAX_MATCHES + 1);
});

test('any method answers any JSON with a result or a refusal', () => {
  const methods = call('system.methods').filter(({ name }) => !/perft|keySets/.test(name));
  const check = (method, values) => {
    const { error } = send(method.name, values.slice(0, method.parameters.length));
    expect([undefined, 1, -32602]).toContain(error?.code);
  };
  const values = fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 5, maxLength: 5 });
  fc.assert(fc.property(fc.constantFrom(...methods), values, check), { seed: 1, numRuns: 1500 });
});
