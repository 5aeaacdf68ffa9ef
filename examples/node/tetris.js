// A bot plays half a minute of modern Tetris by pressing keys, then the game is replayed.
import { Match, run } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { bcts } from '@nsi/tetris/bots';

const maxSteps = 30 * tetris.TICKS_PER_SECOND;
const { save } = run(tetris, { rules: 'guideline', seed: 42 }, { bots: { 1: bcts }, maxSteps });

const match = Match.load(tetris, JSON.stringify(save));
console.log(match.toText('en'));
console.log(`${match.view().lines} lines`); // => 124 lines

const places = tetris.placements(match.view().board, 'T', { rules: 'guideline' });
console.log(
  `A T could go to ${places.length} places; the last by: ${places.at(-1)?.keys.join(' ')}`,
);
