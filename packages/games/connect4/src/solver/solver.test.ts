import { refusal } from '@nsi/build/refusal';
import { Random } from '@nsi/rng';
import { describe, expect, test } from 'vitest';
import { fromMoves, init, legalActions, outcome, step } from '../index';
import { Solver } from './solver';

const discsOf = (state) => state.board.flat().filter(Boolean).length;
const after = (state, column) => step(state, column).state;

/** Plain minimax over the engine's own rules. Its one shortcut is to take a win in one move. */
function bruteForce(state, known) {
  if (state.winner) return -((44 - discsOf(state)) >> 1);
  if (outcome(state)) return 0;
  const key = state.board.join();
  if (!known.has(key)) {
    const all = legalActions(state).map((column) => after(state, column));
    const wins = all.filter(({ winner }) => winner);
    const replies = (wins.length > 0 ? wins : all).map((next) => bruteForce(next, known));
    known.set(key, 0 - Math.min(...replies));
  }
  return known.get(key);
}

/** A game in which nobody could ever win in one move, so that its ending has some depth. */
function quietPosition(random, discs, { first = 1, spared = [] } = {}) {
  const isQuiet = (state) => legalActions(state).every((column) => !after(state, column).winner);
  let state = init({ first });
  while (discsOf(state) < discs) {
    const quiet = legalActions(state)
      .filter((column) => !spared.includes(column))
      .map((column) => after(state, column))
      .filter(isQuiet);
    state = quiet.length > 0 ? random.choice(quiet) : init({ first });
  }
  return state;
}

describe('scores', () => {
  test('agree with brute force all along 150 seeded endgames, column by column', () => {
    const random = new Random('endgames');
    const solver = new Solver({ tableMegabytes: 1 });
    const results = new Set();
    for (let game = 0; game < 150; game++) {
      const known = new Map();
      // Whole columns left empty are where claimeven has the most to say.
      const spared = game % 3 === 0 ? [] : [game % 6, (game % 6) + 1];
      const discs = (spared.length === 0 ? 29 : 26) + random.randrange(3);
      let state = quietPosition(random, discs, { first: game < 75 ? 1 : 2, spared });
      while (!outcome(state)) {
        const score = bruteForce(state, known);
        const columns = state.board[0].map((disc, column) =>
          disc ? null : 0 - bruteForce(after(state, column), known),
        );
        const best = legalActions(state).filter((column) => columns[column] === score);
        expect(solver.solve(state)).toBe(score);
        expect(solver.bestMoves(state)).toEqual(best);
        expect(solver.analyse(state)).toEqual(columns);
        results.add(Math.sign(score));
        state = after(state, random.choice(best));
      }
    }
    expect(results.size).toBe(3);
  });

  test('of middle games are the best of their columns, whichever way round the board is', () => {
    const random = new Random('middle games');
    const [whole, byColumn] = [new Solver({ tableMegabytes: 1 }), new Solver()];
    for (let game = 0; game < 100; game++) {
      const state = quietPosition(random, 16 + (game % 12));
      const mirrored = { ...state, board: state.board.map((row) => row.toReversed()) };
      const columns = byColumn.analyse(mirrored).filter((score) => score !== null);
      expect(whole.solve(state)).toBe(Math.max(...columns));
    }
  });

  test.each([
    ['226744515337', 7],
    ['475772722323', 4],
    ['717171', 18],
    ['44556', -18],
  ])('%s is %i', (moves, score) => {
    expect(new Solver({ book: false }).solve(fromMoves(moves))).toBe(score);
  });

  test('a win on the last cell is worth 1', () => {
    const state = fromMoves('21113141657234567765432765432234567765432');
    expect(new Solver().analyse(state)).toEqual([1, null, null, null, null, null, null]);
  });
});

test.each([
  ['7171717', -18],
  ['211131416572345677654327654322345677654321', -1],
  ['121212212121343434434343565656656565777777', 0],
])('the finished game %s scores %i and has no move', (moves, score) => {
  const [solver, state] = [new Solver(), fromMoves(moves)];
  expect(solver.solve(state)).toBe(score);
  expect(solver.analyse(state)).toEqual(Array(7).fill(null));
  expect(solver.bestMoves(state)).toEqual([]);
});

describe('the budget', () => {
  const state = fromMoves('444433356612');

  test.each(['solve', 'analyse', 'bestMoves'])('stops %s at exactly maxNodes', (method) => {
    const solver = new Solver({ maxNodes: 100 });
    expect(() => solver[method](state)).toThrow(refusal('out-of-nodes', { maxNodes: 100 }));
    expect(solver.nodes).toBe(100);
  });

  test('is renewed by each call, and a search cut short leaves the table sound', () => {
    const unlimited = new Solver();
    const score = unlimited.solve(state);
    const solver = new Solver({ maxNodes: Math.ceil(unlimited.nodes / 10) });
    const answers = Array.from({ length: 30 }, () => {
      try {
        return solver.solve(state);
      } catch (error) {
        return error.code;
      }
    });
    expect(new Set(answers)).toEqual(new Set(['out-of-nodes', score]));
  });
});

describe('refusals', () => {
  const solver = new Solver();
  const withRows = (rows, turn = 1) => {
    const board = rows.map((row) => Array.from(row, Number));
    return { ...init(), board: [...init().board.slice(rows.length), ...board], turn };
  };

  test.each([{ rows: 7 }, { columns: 6 }, { connect: 5 }])('another game: %j', (options) => {
    expect(() => solver.solve(init(options))).toThrow(refusal('unsupported-board', options));
  });

  test.each([
    ['a move string', '4453'],
    ['nothing', undefined],
    ['a bare board', init().board],
    ['a floating disc', withRows(['1000000', '0200000'])],
    ['the wrong turn', { ...fromMoves('4'), turn: 1 }],
    ['too many red discs', withRows(['1101000'], 2)],
    ['a line with no winner', { ...fromMoves('7171717'), winner: null }],
    ['a winner with no line', { ...fromMoves('4'), winner: 1 }],
    ['a line of the mover', withRows(['2220000', '1111200'])],
  ])('%s', (_name, state) => {
    for (const method of ['solve', 'analyse', 'bestMoves']) {
      expect(() => solver[method](state)).toThrow(refusal('bad-position'));
    }
  });

  test.each([{ maxNodes: -1 }, { tableMegabytes: 4096 }, { book: 'no' }, { depth: 3 }, null])(
    'the options %j',
    (options) => {
      expect(() => new Solver(options)).toThrow(refusal('bad-options'));
    },
  );
});

test('works behind a proxy, as Vue would hold it', () => {
  expect(new Proxy(new Solver(), {}).solve(fromMoves('226744515337'))).toBe(7);
});
