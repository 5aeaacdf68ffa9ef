// What every page does alike: the gallery, the layout, the language, the address and the sound.
import { describe, expect, test } from 'vitest';
import {
  addressOf,
  click,
  DEMOS,
  expectText,
  inspect,
  LAPTOP,
  PHONE,
  press,
  visit,
} from './browser';

/** What sticks out of the window, among the stage and the controls that are on show. */
function outOfSight() {
  const parts = [
    ...document.querySelectorAll('header > *, main > *, .controls .button, .stage > div, .seats'),
  ];
  return parts
    .filter((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      return left < 0 || right > document.documentElement.clientWidth || bottom > innerHeight;
    })
    .map((part) => part.outerHTML);
}

test.each([
  ['laptop', LAPTOP, 'en'],
  ['small phone', { ...PHONE, viewport: { width: 320, height: 568 } }, 'en'],
  ['phone', { ...PHONE, locale: 'fr-FR' }, 'fr'],
])('the gallery leads to ten pages, each of which fits a %s', async (_name, device, lang) => {
  const page = await visit('', device);
  expect(await page.locator('main a > .stage > *').count()).toBe(10);
  const links = await page.locator('main a').evaluateAll((all) => all.map(({ href }) => href));
  expect(links.map((link) => link.split('/').at(-2)).sort()).toEqual(DEMOS.toSorted());

  await page.locator('main a').first().click();
  await page.waitForURL(/connect4/);
  for (const link of links) {
    await page.goto(link);
    expect(await page.getAttribute('html', 'lang')).toBe(lang);
    expect(await page.getByRole('status').textContent()).not.toBe('');
    expect(await page.evaluate(outOfSight)).toEqual([]);
    expect(await page.getByRole('button', { name: /^$/ }).count()).toBe(0);
  }
  await page.locator('header a').click();
  await page.locator('main a').first().waitFor();
});

test('a seed is drawn and put in the address, and a typed one replaces it', async () => {
  const page = await visit('bataille/');
  const { seed } = addressOf(page);
  expect(seed).toMatch(/^\d+$/);
  await click(page, 'New game');
  expect(addressOf(page).seed).not.toBe(seed);

  await page.getByLabel('Seed').fill('42');
  await press(page, 'Enter');
  await click(page, 'Play a trick');
  expect(addressOf(page).seed).toBe('42');
  expect(await page.getByRole('img', { name: 'jack of spades' }).count()).toBe(1);
});

test('the game outlives a change of language and a reload', async () => {
  const page = await visit('connect4/?player2=human');
  await press(page, '4', '4', '5');
  const before = await inspect(page);
  await Promise.all([page.waitForEvent('load'), click(page, 'Français')]);
  await expectText(page, 'À Jaune de jouer.');
  await page.reload();
  expect(await inspect(page)).toEqual(before);
});

test('events make sounds, until they are muted', async () => {
  const page = await visit('connect4/?player2=human');
  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await press(page, '4');
  await click(page, 'Mute');
  await press(page, '4');
  await expectText(page, 'Yellow plays column 4.');
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

describe('a bad address', () => {
  test.each([
    ['connect4/?rows=99', 'Option rows: expected an integer from 1 to 20, got 99.'],
    ['connect4/?player2=genius', 'Option player2: expected "human"'],
    ['tetris/?rules=<img src=x>', 'got "<img src=x>"'],
    ['mastermind/?pegs=9&lang=fr', 'on attend au plus 262 144 codes'],
    ['maze/?rows=2000', 'expected an integer from 1 to 100'],
    ['street/?seed=99999999999999999999', 'Option seed'],
    ['binary-clock/?time=25:00', 'Hours'],
  ])('%s is explained, on a page that works', async (path, message) => {
    const page = await visit(path);
    await expectText(page, message, 'alert');
    expect(await page.locator('[role=alert] img').count()).toBe(0);
    expect(await page.getByRole('status').textContent()).not.toBe('');
  });

  test('leaves the game in progress as it was', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, '4', '3');
    const [before, address] = [await inspect(page), page.url()];
    await page.goto(`${address}&columns=0`);
    await expectText(page, 'Option columns', 'alert');
    expect([await inspect(page), page.url()]).toEqual([before, address]);
  });
});

test('a refused menu goes back, and the game stays', async () => {
  const page = await visit('mastermind/?player1=human&pegs=5&colours=4');
  await press(page, ...'11223', 'Enter');
  const before = await inspect(page);
  await page.getByLabel('Duplicates').selectOption('false');
  await expectText(page, 'at least 5 colours', 'alert');
  expect(await page.getByLabel('Duplicates').inputValue()).toBe('true');
  expect(await inspect(page)).toEqual(before);
});
