// What every page does alike: the gallery, the layout, the language, the address and the sound.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import {
  addressOf,
  click,
  DEMOS,
  expectText,
  go,
  inspect,
  LAPTOP,
  PHONE,
  press,
  visit,
} from './browser';

/** What sticks out of the window, among the stage and the controls that are on show. */
function outOfSight() {
  const parts = [
    ...document.querySelectorAll('header > *, main > *'),
    ...document.querySelector('nsi-game').shadowRoot.querySelectorAll('[part]'),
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
])('the gallery leads to a page for each game, which fits a %s', async (_name, device, lang) => {
  const page = await visit('', device);
  expect(await page.locator('main a svg').count()).toBe(DEMOS.length);
  const links = await page.locator('main a').evaluateAll((all) => all.map(({ href }) => href));
  expect(links.map((link) => link.split('/').at(-2)).sort()).toEqual(DEMOS.toSorted());

  await page.locator('main a').first().click();
  await page.waitForURL(/connect4/);
  for (const link of links) {
    await go(page, link);
    expect(await page.getAttribute('html', 'lang')).toBe(lang);
    expect(await page.getByRole('status').textContent()).not.toBe('');
    expect(await page.evaluate(outOfSight)).toEqual([]);
    expect(await page.getByRole('button', { name: /^$/ }).count()).toBe(0);
  }
  await page.locator('header a').click();
  await page.locator('main a').first().waitFor();
});

test('axe finds no serious fault on any page', async () => {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  const page = await visit('');
  const site = page.url();
  for (const path of ['', ...DEMOS.map((id) => `${id}/`)]) {
    await go(page, site + path);
    await page.evaluate(axe);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.map(({ id, nodes }) => [path, id, nodes[0].html])).toEqual([]);
  }
});

test('a game with no lines of its own has a field for each option, and is played', async () => {
  const page = await visit('tetris-turns/');
  await page.locator('[name=queue]').fill('II');
  await page.locator('[name=board]').fill('JJJJJJJJJ.');
  await page.locator('[name=rules]').selectOption('guideline');
  await click(page, 'Rotate');
  await page.getByRole('button', { name: 'Column 10,' }).click();
  await expectText(page, 'Lines: 1.');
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
  await click(page, 'Français');
  await expectText(page, 'À Jaune de jouer.');
  await go(page);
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
    await go(page, `${address}&columns=0`);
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

test.each(['', 'connect4/'])('the page at "%s" links to the notices of the site', async (path) => {
  const page = await visit(path);
  await page.getByRole('link', { name: 'Licences' }).click();
  await page.waitForURL(/licences\.txt$/);
  const names = (await page.textContent('body')).match(/^\S+(?= \d\S+ \(.+\)$)/gm);
  expect(names).toEqual(
    expect.arrayContaining(['@fontsource-variable/nunito', 'preact', 'dequal']),
  );
});
