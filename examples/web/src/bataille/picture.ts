import * as bataille from '@nsi/bataille';
import { Match } from '@nsi/core';
import { drawTable } from './table';

export { title } from '@nsi/bataille';

export function picture(): Element {
  const match = new Match(bataille, { seed: 42 });
  while (match.view().lastTrick.length < 3) match.play(null);
  return drawTable(match.view());
}
