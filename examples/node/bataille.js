// The first tricks of a game of Bataille, and how the pick-up order changes its end.
import * as bataille from '@nsi/bataille';
import { Match } from '@nsi/core';

const match = new Match(bataille, { seed: 42 });
while (match.state.tricks < 3) {
  for (const event of match.play(null)) console.log(bataille.narrate(event, 'fr'));
}

const usual = bataille.analyse({ seed: 42 });
console.log(`Player ${usual.winner} wins in ${usual.tricks} tricks.`); // => Player 1 wins in 58 tricks.

const byPile = bataille.analyse({ seed: 42, pickUp: 'by-pile' });
console.log('Picked up pile by pile:', byPile);
