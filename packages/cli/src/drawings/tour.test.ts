import { expect, test } from 'vitest';
import { nsi } from '../../fixtures/nsi.js';
import { Terminal } from '../terminal';
import { DRAWING_NAMES } from '.';
import { tourDrawings } from './tour';

test('each stop shows what its command line prints', async () => {
  let tour = '';
  await tourDrawings(new Terminal({ stdout: { write: (text) => (tour += text) }, env: {} }, 'en'));
  const lines = tour.match(/(?<=^\$ nsi ).*/gm);
  expect(lines).toHaveLength(DRAWING_NAMES.length);
  for (const line of lines) expect(tour).toContain(`${line}\n${(await nsi(line)).stdout}`);
});
