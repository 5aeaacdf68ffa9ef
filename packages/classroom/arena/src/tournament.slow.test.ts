import { readFileSync } from 'node:fs';
import * as connect4 from '@nsi/connect4';
import { hard, random } from '@nsi/connect4/bots';
import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import { playTournament, tournamentJson } from './index';

const DEF = 'def choisir_colonne(grille, joueur):\n';
const SOURCES = {
  blocker: readFileSync('examples/classroom/robots/robot-2.py', 'utf8'),
  printer: `import random\n${DEF}    print(grille, "\\n" * 500)\n    return random.choice([c for c in range(7) if not grille[0][c]])`,
  cheat: `${DEF}    grille[5][:4] = [joueur] * 4\n    return -1`,
  crash: `${DEF}    return 1 // 0`,
  loop: `${DEF}    while True:\n        pass`,
  nothing: 'print("Bonjour")',
};
const copies = (...names) => names.map((name) => ({ name, files: { 'robot.py': SOURCES[name] } }));

test('cheating, crashing, looping and printing bots leave the honest ones in their order', async () => {
  const entrants = [...copies(...Object.keys(SOURCES)), { name: 'hard', bot: hard }];
  const estimates = [];
  const onProgress = ({ phase, secondsLeft }) => phase === 'playing' && estimates.push(secondsLeft);
  const { standings, games, unranked } = await playTournament(connect4, entrants, {
    steps: 100_000,
    onProgress,
  });

  expect(
    standings.map(({ name, rank, points, forfeits }) => [name, rank, points, forfeits]),
  ).toEqual([
    ['hard', 1, 10, 0],
    ['blocker', 2, 8, 0],
    ['printer', 3, 6, 0],
    // Among themselves, whoever moves first loses.
    ['cheat', 4, 2, 8],
    ['crash', 4, 2, 8],
    ['loop', 4, 2, 8],
  ]);
  expect(unranked.map(({ name }) => name)).toEqual(['nothing']);
  const reasons = { cheat: 'illegal', crash: 'exception', loop: 'timeout' };
  for (const { players, winner, forfeit, save } of games) {
    const match = Match.load(connect4, save);
    if (!forfeit) expect(winner).toBe(players[match.outcome.winner - 1]);
    else {
      expect(forfeit).toMatchObject({
        name: players[match.toPlay[0] - 1],
        reason: reasons[forfeit.name],
      });
      expect(forfeit.text.fr).toMatch(/robot\.py, ligne [23]/);
      expect(forfeit.position.fr.match(/[12]/g)).toHaveLength(2 + save.actions.length);
      expect(players.toSorted()).toEqual([winner, forfeit.name].toSorted());
    }
  }
  expect([estimates[0] > 0, estimates.at(-1)]).toEqual([true, 0]);
});

// A later version must give these bytes too: never rewrite the file.
test.each([1, 3])('gives the golden result with %i job(s)', async (jobs) => {
  const entrants = [...copies('printer', 'crash', 'blocker'), { name: 'random', bot: random }];
  const tournament = await playTournament(connect4, entrants, { seed: 42, jobs });
  const golden = readFileSync('packages/classroom/arena/fixtures/golden.json', 'utf8');
  expect(tournamentJson(tournament).trimEnd()).toBe(golden.trimEnd());
});

test('the default steps admit a plain depth-4 minimax', async () => {
  const files = { 'robot.py': readFileSync('examples/classroom/robots/robot-3.py', 'utf8') };
  const resigner = () => (view, legal) =>
    view.board.flat().filter(Boolean).length < 3 ? legal[0] : null;
  const entrants = [
    { name: 'minimax', files },
    { name: 'resigner', bot: resigner },
  ];
  const { standings } = await playTournament(connect4, entrants, { games: 1 });
  expect(standings[0]).toMatchObject({ name: 'minimax', wins: 1, forfeits: 0 });
});
