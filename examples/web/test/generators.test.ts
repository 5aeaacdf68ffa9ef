import { readFileSync } from 'node:fs';
import * as maze from '@nsi/maze';
import * as street from '@nsi/street';
import { expect, test } from 'vitest';
import { click, download, expectText, press, visit } from './browser';

const time = '2030-01-01T13:37:58Z';
const pictureOf = (page) => page.locator('[part=board] > svg').innerHTML();
const savedImage = async (page) => readFileSync(await download(page, 'Save the image'), 'utf8');

test('the maze is carved step by step, then solved, by each algorithm', async () => {
  const page = await visit('maze/?seed=42&rows=5&columns=5', { time });
  await click(page, 'Pause');
  const before = await pictureOf(page);
  await page.clock.runFor(500);
  expect(await pictureOf(page)).toBe(before);
  await click(page, 'One step');
  expect(await pictureOf(page)).not.toBe(before);
  await press(page, 'Space');
  await page.clock.runFor(3000);
  await expectText(page, 'The maze is ready.');
  await press(page, 'Space');
  await page.clock.runFor(3000);
  await expectText(page, 'Cells on the shortest path');

  for (const algorithm of maze.ALGORITHMS.toReversed()) {
    await page.getByLabel('Algorithm').selectOption(algorithm);
    await expectText(page, 'being built');
    await click(page, 'To the end');
    await expectText(page, 'The maze is ready.');
    await click(page, 'To the end');
    const { solutionLength, deadEnds } = maze.statistics(
      maze.generate({ seed: 42, rows: 5, columns: 5, algorithm }),
    );
    await expectText(page, `${solutionLength} of 25. Dead ends: ${deadEnds}.`);
  }
  expect(await savedImage(page)).toBe(maze.toSvg(maze.generate({ seed: 42, rows: 5, columns: 5 })));
});

test("a double click does not show the maze's answer", async () => {
  const page = await visit('maze/?seed=42&speed=paused');
  await page.getByRole('button', { name: 'To the end' }).dblclick();
  await expectText(page, 'The maze is ready.');
});

test("the turtle draws the street of a pupil's name", async () => {
  const page = await visit('street/?seed=Zoé&bonus=true', { time });
  await expectText(page, 'The turtle is drawing');
  const before = await pictureOf(page);
  await page.clock.runFor(500);
  expect(await pictureOf(page)).not.toBe(before);
  await click(page, 'To the end');
  await expectText(page, 'The street is finished.');
  expect(await savedImage(page)).toBe(street.toSvg(street.generate({ seed: 'Zoé', bonus: true })));
});

test('the clock follows the time, freezes, and hides its answer', async () => {
  const page = await visit('binary-clock/', { time });
  const lamps = () => page.locator('[part=board] > svg').getAttribute('aria-label');
  expect(await lamps()).toBe('0001 0011 0011 0111 0101 1000');
  await page.clock.runFor(2500);
  await expectText(page, 'It is 13:38.');
  await click(page, 'Freeze the time');
  await page.clock.runFor(2000);
  await page.getByLabel('Coding').selectOption('binary');
  expect(await lamps()).toBe('001101 100110 000000');
  expect(await page.locator('circle[r="28"]').count()).toBe(6);
  await click(page, 'Français');
  await page.clock.runFor(2000);
  expect(await lamps()).toBe('001101 100110 000000');
  await click(page, 'English');
  await page.getByLabel('Show the answer').selectOption('false');
  expect(await page.locator('[font-size="52"]').allTextContents()).toEqual(['?', '?', '?']);
});

test('the maze starts paused, steps back, and saves its answer under its seed', async () => {
  const page = await visit('maze/?seed=42&rows=5&columns=5&speed=paused', { time });
  const first = await pictureOf(page);
  await page.clock.runFor(2000);
  expect(await pictureOf(page)).toBe(first);
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  expect(await pictureOf(page)).not.toBe(first);
  const second = await pictureOf(page);
  await click(page, 'Français');
  await click(page, 'English');
  expect(await pictureOf(page)).toBe(second);
  await click(page, 'Step back');
  expect(await pictureOf(page)).toBe(first);

  const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Save the answer')]);
  const walls = maze.generate({ seed: 42, rows: 5, columns: 5 });
  expect(file.suggestedFilename()).toBe('maze-42-rows_5-columns_5-solution.svg');
  const answer = maze.toSvg(walls, { path: maze.solve(walls) });
  expect(readFileSync(await file.path(), 'utf8')).toBe(answer);
});

test('the clock shows a chosen time, from the address or its field', async () => {
  const page = await visit('binary-clock/?time=09:05:42', { time });
  await page.clock.runFor(2000);
  await expectText(page, 'It is 09:05:42.');
  await page.getByLabel('Time to show').fill('7h30');
  await press(page, 'Enter');
  await expectText(page, 'It is 07:30.');
  await page.getByLabel('Time to show').fill('8:15:01');
  await click(page, 'Freeze the time');
  await expectText(page, 'It is 08:15:01.');
  await press(page, 'Space');
  await page.clock.runFor(500);
  await expectText(page, 'It is 13:38.');
});
