import * as cardRow from '@nsi/card-row';
import { Match } from '@nsi/core';
import { drawTable } from './table';

export { title } from '@nsi/card-row';

export function picture(): Element {
  const match = new Match(cardRow, { seed: 42 });
  for (const side of ['left', 'right', 'right', 'left', 'left'] as const) match.play(side);
  return drawTable(match.view());
}
