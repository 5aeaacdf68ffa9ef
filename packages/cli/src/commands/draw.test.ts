import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import * as mazes from '@nsi/maze';
import { expect, test, vi } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi.js';

test('prints a maze with its solution', async () => {
  const maze = mazes.generate({ seed: 42, rows: 3 });
  const { stdout } = await nsi('draw maze --seed 42 --set rows=3 --set style=ascii --solution');
  expect(stdout).toBe(`${mazes.toText(maze, { style: 'ascii', path: mazes.solve(maze) })}\n`);
});

test('tells a drawn seed, which draws the same street again', async () => {
  const { stdout, stderr } = await nsi('draw street');
  expect((await nsi(`draw street --seed ${/Seed: (\d+)/.exec(stderr)[1]}`)).stdout).toBe(stdout);
});

test.each(['maze', 'street', 'binary-clock'])('writes the %s as SVG', async (name) => {
  enterScratchFolder();
  expect(await nsi(`draw ${name} --out a.svg`)).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync('a.svg', 'utf8')).toMatch(/^<svg[^]*<\/svg>\n$/);
});

test('the clock ticks until q, then gives the screen and the keyboard back', async () => {
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: vi.fn() });
  const running = nsi('draw binary-clock --watch', { input, isTTY: true });
  await vi.waitFor(() => expect(input.setRawMode).toHaveBeenCalled(), 20_000);
  setTimeout(() => input.write('q'), 1100);
  const { stdout } = await running;
  expect(stdout.split('Hours').length).toBeGreaterThan(2);
  expect(stdout.endsWith('\x1b[?25h\x1b[?1049l')).toBe(true);
  expect(input.setRawMode.mock.calls).toEqual([[true], [false]]);
});

test.each([
  ['draw house', 'binary-clock'],
  ['draw maze --set rows=2.5', 'from 1 to 2000'],
  ['draw maze --out a.png', '.svg'],
  ['draw maze --out missing/a.svg', 'no such file or folder'],
  ['draw street --solution', 'no --solution'],
  ['draw binary-clock --set time=24:00:00', 'from 0 to 23'],
  ['draw binary-clock --set time=12:00 --watch', 'leave out the time'],
])('refuses %s', async (line, cause) => {
  expect(await nsi(line)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
