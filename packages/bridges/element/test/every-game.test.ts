import { readFileSync } from 'node:fs';
import { gamePage } from '@nsi/element/page';
import { games, generators } from '@nsi/games/all';
import { Random } from '@nsi/rng';
import { expect, test } from 'vitest';
import { actionsOn, openPage, seriousFaults } from './browser';

// The rehearsal of a release gives the page that the installed command wrote.
const pageOf = (id) =>
  process.env.PAGE
    ? readFileSync(process.env.PAGE, 'utf8')
    : gamePage({ id, title: id, locale: 'en', attributes: { seed: '1', speed: 'fast' } });

test.each(Object.keys(games))('%s is played with the mouse', async (id) => {
  expect(Buffer.byteLength(pageOf(id))).toBeLessThan(400_000);
  const page = await openPage(pageOf(id));
  const random = new Random(1);
  const isDone = () =>
    page.evaluate(() => {
      const { match } = document.querySelector('nsi-game');
      return match.position >= 4 || match.outcome !== null;
    });
  const offered = page.locator('svg [role=button]:not([aria-disabled]), button.primary');
  expect(await seriousFaults(page)).toEqual([]);
  while (!(await isDone())) {
    // A real-time game has nothing to click while it runs, nor any game while a bot thinks.
    const boxes = await offered.evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    const { x, y, width, height } = boxes.length > 0 ? random.choice(boxes) : {};
    if (width) await page.mouse.click(x + width / 2, y + height / 2);
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  }
  expect((await actionsOn(page))[0].length).toBeGreaterThan(0);
  expect(await seriousFaults(page)).toEqual([]);
});

test.each(Object.keys(generators))('%s draws, and its picture moves on', async (id) => {
  expect(Buffer.byteLength(pageOf(id))).toBeLessThan(400_000);
  const page = await openPage(pageOf(id).replace("speed='fast'", "speed='paused'"));
  const drawing = () => page.locator('[part=board]').innerHTML();
  const first = await drawing();
  await page.keyboard.press('Space');
  await expect.poll(drawing).not.toBe(first);
  await page.evaluate(() => document.querySelector('nsi-game').pause());
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await seriousFaults(page)).toEqual([]);
});
