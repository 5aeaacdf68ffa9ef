import { Match } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import { drawBoard } from './board';

export { title } from '@nsi/mastermind';

export function picture(): Element {
  const match = new Match(mastermind, { tries: 4 });
  for (const code of ['3516', '1122', '1344', '3526']) match.play(mastermind.parseAction(code));
  return drawBoard(match.view(), [2, 4]);
}
