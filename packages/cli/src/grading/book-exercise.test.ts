import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

test('a book keeps its subject: forgetting it is refused, and her files are not needed', async () => {
  enterScratchFolder();
  const program = (body) => `def un():\n    return 1\ndef double(n):\n    ${body}\n`;
  writeFileSync('tp.py', `${program('return 2 * n')}assert un() == 1\nassert double(3) == 6`);
  for (const name of ['sujet', 'ada']) writeFileSync(`${name}.py`, program('...'));
  writeFileSync('tom.py', program('return n + n'));
  expect((await nsi('grade tp.py ada.py --subject sujet.py --book b.json')).status).toBe(0);
  expect((await nsi('grade tp.py tom.py --book b.json')).status).toBe(2);
  for (const name of ['tp.py', 'sujet.py']) rmSync(name);
  const { stdout } = await nsi('grade tp tom.py --book b.json --format json');
  expect(JSON.parse(stdout).copies.map(({ mark }) => mark)).toEqual([0, 20]);
});
