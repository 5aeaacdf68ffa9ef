// No slip loses a game, a seed or a teacher's link.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  addressOf,
  click,
  discs,
  download,
  expectText,
  go,
  inspect,
  labelsOf,
  PHONE,
  press,
  upload,
  visit,
} from './browser';

const time = '2030-01-01T12:00:00Z';
const saveOf = (game, options, actions = []) =>
  JSON.stringify({ format: 1, game, options, actions });

async function tapTwice(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

describe('a game is not lost', () => {
  test.each([PHONE, { hasTouch: true }])('to a double tap that ends it (%#)', async (device) => {
    const cards = await visit('bataille/?seed=42', { ...device, time });
    await tapTwice(cards, 'To the end');
    await expectText(cards, 'Tricks played: 58.');

    const code = await visit('mastermind/?player1=human&rounds=1', { ...device, time });
    await press(code, 'Enter', ...'1234', 'Enter', ...'1234');
    await tapTwice(code, 'Submit');
    await expectText(code, 'Player 2 wins the match');
  });

  test('to an arrow, after a menu was opened and closed', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, '4');
    await page.getByLabel('Columns').click();
    await press(page, 'Escape', 'ArrowRight', 'Enter');
    expect([await page.getByLabel('Columns').inputValue(), await discs(page)]).toEqual(['7', 2]);
  });

  test('to settings changed by mistake, nor to another link', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, '4', '3');
    const [first, address] = [await inspect(page), page.url()];
    await page.getByLabel('Columns').selectOption('9');
    await page.locator('[name=rows]').selectOption('4');
    await click(page, 'Previous game');
    expect([await inspect(page), page.url()]).toEqual([first, address]);

    await go(page, `${address}&rows=8`);
    await press(page, '1');
    await click(page, 'Previous game');
    expect(await inspect(page)).toEqual(first);
    await click(page, 'Previous game');
    expect(await discs(page)).toBe(1);
  });

  test('to a typed seed that has not been confirmed', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, '4', '3');
    await page.getByLabel('Seed', { exact: true }).fill('7');
    expect(JSON.parse(readFileSync(await download(page), 'utf8')).actions).toEqual([3, 2]);
    expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe('7');
  });

  test('to this release: what 0.1 kept in the tab opens', async () => {
    const page = await visit('');
    const kept = (actions) => ({
      address: { seed: '12', player2: 'human', columns: '8', lang: 'fr' },
      save: JSON.parse(saveOf('connect4', { columns: 8 }, actions)),
    });
    await page.evaluate(
      ([game, older]) => {
        sessionStorage.setItem(`nsi:${location.pathname}connect4/`, JSON.stringify(game));
        sessionStorage.setItem(`nsi:${location.pathname}connect4/:shelf`, JSON.stringify([older]));
      },
      [kept([7, 7, 0]), kept([1])],
    );
    await go(page, `${page.url()}connect4/`);
    expect([await discs(page), addressOf(page).columns]).toEqual([3, '8']);
    await click(page, 'Previous game');
    expect(await discs(page)).toBe(1);
  });

  test('to the gallery, nor to a tab that is ended without notice', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, '4', '3');
    expect(await page.evaluate(() => Object.values(sessionStorage).join())).toContain('[3,2]');
    await page.locator('header a').click();
    await page.locator('main a[href^=connect4]').click();
    await expect.poll(() => discs(page)).toBe(2);
    expect(addressOf(page).player2).toBe('human');
  });
});

describe('seeds and addresses', () => {
  test('a typed seed is kept by the buttons, and can be played again', async () => {
    const page = await visit('bataille/');
    await page.getByLabel('Seed', { exact: true }).fill('42');
    await click(page, 'New game');
    await click(page, 'Play a trick');
    const first = await inspect(page);
    await click(page, 'Same seed');
    await expectText(page, '16 to 16');
    await click(page, 'Play a trick');
    expect([addressOf(page).seed, await inspect(page)]).toEqual(['42', first]);

    await page.getByLabel('Seed', { exact: true }).fill('7');
    await press(page, 'Tab', 'Tab', 'Enter');
    expect(addressOf(page).seed).toBe('7');
  });

  test('after Enter, the keys are the game’s', async () => {
    const page = await visit('tetris/', { time });
    await page.getByLabel('Seed', { exact: true }).fill('42');
    await press(page, 'Enter', 'p');
    await expectText(page, 'Lines: 0.');
    expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe('42');
  });

  test('foreign parameters leave a link as it was meant', async () => {
    const page = await visit('card-row/?fbclid=x&seed=5&count=4&utm_source=ent&lang=fr-FR');
    expect(addressOf(page)).toEqual({ seed: '5', count: '4', lang: 'fr' });
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.locator('.settings p').textContent()).toContain('fbclid, utm_source');
  });

  test.each([
    ['card-row/?player2=human', { row: '8♥,R♠,3♦,7♣' }],
    ['bataille/', { piles: '7♥,A♠/D♦,K♣' }],
    ['platformer/', { levels: '3', lives: '2' }],
    ['tetris/', { queue: 'TIO', board: 'JJJ....JJJ' }],
    ['connect4/?player2=human', { board: 'xxxx/xRxx/JRJx', connect: '3' }],
  ])('after Open, the address of %s sets the same game', async (path, texts) => {
    const { parseOptions, Match } = await import('@nsi/core');
    const engine = await import(`@nsi/${path.split('/')[0]}`);
    const options = parseOptions(engine.options, texts);
    const page = await visit(path);
    await upload(page, saveOf(engine.id, options));
    await expect.poll(() => Object.keys(addressOf(page))).toContain(Object.keys(texts)[0]);
    const other = await visit(`${engine.id}/${new URL(page.url()).search}`);
    expect((await inspect(other)).view).toEqual(new Match(engine, options).view());
  });

  test('a typed row counts at the button under it, and a typo stays to be mended', async () => {
    const page = await visit('card-row/?player2=human');
    const row = page.locator('[name=row]');
    await row.fill('8♥,Z♠');
    await click(page, 'New game');
    await expectText(page, 'Z♠', 'alert');
    expect(await row.inputValue()).toBe('8♥,Z♠');
    await row.fill('8♥,R♠');
    await click(page, 'New game');
    expect((await inspect(page)).view.row).toHaveLength(2);
  });

  test('a set row has a field, and hides the settings that it overrides', async () => {
    const page = await visit('card-row/?row=8♥,R♠');
    const row = page.locator('[name=row]');
    expect(await row.inputValue()).toBe('8♥,R♠');
    expect(await page.getByLabel('Cards laid').isVisible()).toBe(false);
    await row.fill('');
    await press(page, 'Enter');
    expect(await page.getByLabel('Cards laid').isVisible()).toBe(true);
    expect((await inspect(page)).view.row).toHaveLength(10);
  });
});

describe('who plays', () => {
  const secretOf = async (page) =>
    (await labelsOf(page)).find((label) => /^secret/i.test(label)) ?? '';

  test('is asked before a save shows its secret or a bot moves', async () => {
    const page = await visit('mastermind/', { time });
    const [one, two] = [Array(4).fill(0), Array(4).fill(1)];
    await upload(page, saveOf('mastermind', {}, [one, one, two]));
    await page.getByRole('dialog').waitFor();
    expect(await secretOf(page)).not.toContain('2');
    await click(page, 'Do not open');
    expect(addressOf(page).player1).toBeUndefined();
    await upload(page, saveOf('mastermind', {}, [one, one, two]));
    await click(page, 'I play Player 1');
    expect(addressOf(page)).toMatchObject({ player1: 'human', player2: 'knuth' });
    await expectText(page, 'Player 1 to find the code.');
    await page.clock.runFor(3000);
    expect(await secretOf(page)).not.toContain('2');
    expect((await inspect(page)).view.history).toEqual([]);
  });

  test('a person who takes over from the bot hides her own code', async () => {
    const page = await visit('mastermind/');
    await expectText(page, 'Player 2 to find the code.');
    await page.locator('[name=player1]').selectOption('human');
    await expectText(page, 'Player 1 to hide a code.');
    await click(page, 'Previous game');
    await expectText(page, 'Player 2 to find the code.');
    expect(await page.locator('[name=player1]').inputValue()).toBe('knuth');
  });

  test('a bot that cannot play says so', async () => {
    const page = await visit('connect4/?player1=perfect&columns=5');
    await expectText(page, 'This bot cannot play');

    await page.route(/assets\/bots-/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '(' }),
    );
    await page.goto(new URL('?player1=easy', page.url()).href);
    await page.getByRole('alert').waitFor();
    await expectText(page, 'This bot cannot play');
  });
});
