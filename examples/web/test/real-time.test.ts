// The page's clock is stopped and moved by hand, so that no result depends on the machine's speed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { click, download, expectText, inspect, PHONE, press, visit } from './browser';

const time = '2030-01-01T12:00:00Z';
const viewOf = async (page) => (await inspect(page)).view;
const actionsOf = async (page) => JSON.parse(readFileSync(await download(page), 'utf8')).actions;

async function hold(page, keys, milliseconds) {
  for (const key of keys) await page.keyboard.down(key);
  await page.clock.runFor(milliseconds);
  for (const key of keys) await page.keyboard.up(key);
}

test('a game waits for the person, and pauses on P and when the tab is hidden', async () => {
  const page = await visit('tetris/?seed=1', { time });
  const ticksAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return (await viewOf(page)).ticks;
  };
  expect(await ticksAfter(1000)).toBe(0);
  await click(page, 'Play');
  const ticks = await ticksAfter(1000);
  expect(Math.abs(ticks - 60)).toBeLessThanOrEqual(2);
  await press(page, 'p');
  expect(await ticksAfter(1000)).toBe(ticks);

  await press(page, 'Space');
  const later = await ticksAfter(200);
  expect(later).toBeGreaterThan(ticks);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectText(page, 'Paused.');
  expect(await ticksAfter(1000)).toBe(later);
});

test('a game is paused when it is saved', async () => {
  const page = await visit('tetris/?seed=1', { time });
  await click(page, 'Play');
  await page.clock.runFor(200);
  await download(page);
  await expectText(page, 'Paused.');
});

test('Tetris loses none of the taps made between two ticks', async () => {
  const page = await visit('tetris/?queue=OO', { time });
  await press(page, 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Space');
  await page.clock.runFor(900);
  const pressed = (await actionsOf(page)).flat();
  expect(pressed).toEqual(['left', 'left', 'left', 'rotate', 'hardDrop']);
  expect((await viewOf(page)).pieces).toBe(1);
});

test('modern Tetris is played by touch, to a line and to the end', async () => {
  const page = await visit('tetris/?rules=guideline&queue=TI&board=JJJ....JJJ', { time, ...PHONE });
  for (const name of ['Play', 'Hold', 'Hard drop']) {
    await page.getByRole('button', { name, exact: true }).tap();
  }
  await page.clock.runFor(300);
  await expectText(page, 'You win: no piece is left to come! Lines: 1.');
  await press(page, 'Space');
  expect((await viewOf(page)).lines).toBe(1); // a late hard drop does not start a new game
  await click(page, 'Play again');
  expect((await viewOf(page)).lines).toBe(0);
});

test('the Tetris bot clears a line', async () => {
  const page = await visit('tetris/?rules=guideline&queue=IT&board=JJJJJJ....&player=bot', {
    time,
  });
  await click(page, 'Play');
  await page.clock.runFor(1000);
  expect((await viewOf(page)).lines).toBe(1);
});

test('two people play Pong at one keyboard', async () => {
  const page = await visit('pong/?seed=3&player2=human&points=1&serveSpeed=160', { time });
  await click(page, 'Play');
  await hold(page, ['z', 'ArrowDown'], 1000);
  const { paddles, settings } = await viewOf(page);
  expect([paddles[1].y, paddles[2].y]).toEqual([0, settings.height - settings.paddleHeight]);
  await page.clock.runFor(1500);
  await expectText(page, 'wins the game!');
});

test('against a bot, the arrows move the left paddle', async () => {
  const page = await visit('pong/?seed=1&player2=hard', { time });
  await click(page, 'Play');
  await hold(page, ['ArrowUp'], 2500);
  const actions = await actionsOf(page);
  expect(new Set(actions.map((moves) => moves[1]))).toEqual(new Set(['up']));
  expect(actions.some((moves) => moves[2] !== 'stay')).toBe(true);
});

test('the hero jumps, walks off the stage and loses a life', async () => {
  const page = await visit('platformer/', { time });
  await press(page, 'Space', 'Space');
  await page.clock.runFor(200);
  expect((await viewOf(page)).hero.activity).toBe('jumping');
  await hold(page, ['ArrowLeft'], 4000);
  expect((await viewOf(page)).lives).toBe(2);
});

test('a finger held on the pad holds its key', async () => {
  const page = await visit('platformer/', { time, ...PHONE });
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  const { x, y } = await page.getByRole('button', { name: 'Right' }).boundingBox();
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 9, y: y + 9 }],
  });
  await page.clock.runFor(500);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.clock.runFor(500);
  const actions = await actionsOf(page);
  expect([actions[0], actions[10], actions.at(-1)]).toEqual([['right'], ['right'], []]);
});

test('level 3, played alone, is called level 3', async () => {
  const page = await visit('platformer/?levels=3', { time });
  await click(page, 'Play');
  await expectText(page, 'Level 3.');
});
