// Two bots play Connect Four, then the game is saved and replayed.
import * as connect4 from '@nsi/connect4';
import { hard, medium } from '@nsi/connect4/bots';
import { Match, run } from '@nsi/core';

const { save } = run(connect4, {}, { bots: { 1: hard, 2: medium }, seed: 42 });

const match = Match.load(connect4, JSON.stringify(save));
console.log(match.toText());
console.log(`Winner: player ${match.outcome?.winner}`); // => Winner: player 1

match.undo();
console.log(`One move earlier, the open columns were ${match.legalActions.join(', ')}.`);
