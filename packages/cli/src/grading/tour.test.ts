import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Terminal } from '../terminal';
import { tourGrading } from './tour';

test('the tour grades three copies, each fault charged once', async () => {
  const stdout = new PassThrough();
  await tourGrading(new Terminal({ stdout, env: {} }, 'en'));
  expect(String(stdout.read())).toMatch(
    /copie-1 .*✓ ✓ ✓\n.*✗ ✓ ✓\n.*✓ ✗ ✓\n[^]*assert est_jouable/,
  );
});
