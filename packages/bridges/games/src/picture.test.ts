import { Match, seatBots } from '@nsi/core';
import { renderSvg, shapesOf } from '@nsi/core/picture';
import { expect, test } from 'vitest';
import { games } from './all';
import { coverOf, describeGame } from './index';

const STEPS = 24;
const offered = (picture, mark) =>
  shapesOf(picture).flatMap((shape) => (shape[mark] === undefined ? [] : [shape[mark]]));

/** What a picture offers, here and down the first of its drafts that is new. */
function movesOf(game, view, viewer, seen = new Set()) {
  const picture = game.picture(view, viewer);
  expect(JSON.parse(JSON.stringify(picture))).toStrictEqual(picture);
  const keys = offered(picture, 'key');
  expect(new Set(keys).size).toBe(keys.length);
  const moves = offered(picture, 'move');
  const draft = offered(picture, 'draft').find((each) => !seen.has(JSON.stringify(each)));
  if (moves.length > 0 || draft === undefined) return moves;
  return movesOf(game, view, { ...viewer, draft }, seen.add(JSON.stringify(draft)));
}

test.each(Object.keys(games))('the pictures of %s are JSON, and offer only legal moves', (id) => {
  const game = games[id];
  const { engine } = game;
  const match = new Match(engine, 'seed' in engine.options ? { seed: 1 } : {});
  const next = seatBots(engine, {}, 1);
  for (let step = 0; step < STEPS; step++) {
    expect(movesOf(game, match.view(), {})).toEqual([]);
    for (const player of match.toPlay) {
      const legal = match.legalMoves(player);
      const moves = movesOf(game, match.view(player), { player, legal, narrow: step % 2 === 1 });
      const allowed = new Set(legal.map((move) => JSON.stringify(move)));
      expect(moves.filter((move) => !allowed.has(JSON.stringify(move)))).toEqual([]);
      if (!engine.TICKS_PER_SECOND) expect(moves).not.toEqual([]);
    }
    if (match.outcome) break;
    match.play(next(match.state));
  }
  expect(renderSvg(game.picture(match.view(), { locale: 'en' }))).not.toMatch(
    /NaN|undefined|var\(/,
  );
});

test('a game with no picture gets its text, and a button for each legal move', () => {
  const game = describeGame({ ...games.connect4.engine, picture: undefined, toText: () => '<a>' });
  const picture = game.picture({}, { legal: [0, 'left', [1, 2]] });
  expect(offered(picture, 'move')).toEqual([0, 'left', [1, 2]]);
  expect(renderSvg(picture)).toContain('&#60;a&#62;');
});

test("Mastermind's picture is the same whatever the secret, but for its coder", () => {
  const { engine, picture } = games.mastermind;
  const seenBy = (player, secret) =>
    picture(engine.view(engine.step(engine.init(), secret).state, player));
  for (const player of [null, 2])
    expect(seenBy(player, [0, 1, 2, 3])).toEqual(seenBy(player, [5, 5, 4, 4]));
  expect(seenBy(1, [0, 1, 2, 3])).not.toEqual(seenBy(1, [5, 5, 4, 4]));
});

test.each(Object.keys(games))('the cover of %s is always the same', (id) => {
  expect(renderSvg(coverOf(games[id]))).toBe(renderSvg(coverOf(games[id])));
});
