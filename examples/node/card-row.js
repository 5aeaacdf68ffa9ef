// Taking the higher card is not the best plan: each bot starts against the greedy one.
import * as cardRow from '@nsi/card-row';
import { greedy, parity, perfect } from '@nsi/card-row/bots';
import { run } from '@nsi/core';

const row = cardRow.drawRow({ seed: 42 });
console.log(cardRow.formatRow(row, 'en'));

for (const [name, bot] of Object.entries({ greedy, parity, perfect })) {
  const { scores } = run(cardRow, { row }, { bots: { 1: bot, 2: greedy } }).state;
  console.log(`${name} against greedy: ${scores[1]} to ${scores[2]}`);
}

console.log(`Sure lead on 8 13 3 7: ${cardRow.bestMargin([8, 13, 3, 7])}`); // => Sure lead on 8 13 3 7: 9
