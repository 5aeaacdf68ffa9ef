import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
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

test('a notebook may run a file of another folder', async () => {
  enterScratchFolder();
  mkdirSync('tp');
  writeFileSync('outils.py', 'def deux():\n    return 2\n');
  const notebook = (body) => {
    const sources = ['%run ../outils.py', `def f(n):\n    return ${body}`, 'assert f(3) == 6'];
    return JSON.stringify({ cells: sources.map((source) => ({ cell_type: 'code', source })) });
  };
  for (const path of ['tp/tp.ipynb', 'ada.ipynb']) writeFileSync(path, notebook('deux() * n'));
  writeFileSync('tom.ipynb', notebook('deux() + n'));
  const { stdout } = await nsi('grade tp/tp.ipynb ada.ipynb tom.ipynb --format json');
  expect(JSON.parse(stdout).copies.map(({ mark }) => mark)).toEqual([20, 0]);
});
