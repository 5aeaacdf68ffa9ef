import { readFileSync } from 'node:fs';
import { gamePage } from '@nsi/element/page';
import { expect, test } from 'vitest';
import { actionsOn, openPage, openTags } from './browser';

const saveOf = (game, actions, options = {}) =>
  JSON.stringify({ format: 1, game, options, actions });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const button = (page, name) => page.getByRole('button', { name, exact: true });
const set = (page, name, value) =>
  page.locator('nsi-game').evaluate((tag, pair) => tag.setAttribute(...pair), [name, value]);
const TWO = '<nsi-game game="connect4" player2="human"></nsi-game>';

test('a bot answers from a worker, and undo goes back to the person', async () => {
  const page = await openTags('<nsi-game game="connect4" player2="hard" seed="42"></nsi-game>');
  await page.locator('svg [role=button]').first().click();
  await expect.poll(async () => (await actionsOn(page))[0].length).toBe(2);
  expect(page.workers()).toHaveLength(1);
  await press(page, 'u');
  expect(await actionsOn(page)).toEqual([[]]);
});

test('elements of several scripts share neither keys nor matches', async () => {
  const page = await openTags(`${TWO}${TWO}<nsi-game game="pong"></nsi-game>`);
  await press(page, '1', 'Tab', '2', 'ArrowRight', 'ArrowRight', 'Enter', 'Enter');
  expect(await actionsOn(page)).toEqual([[1, 4, 4], [], []]);
});

test('a double click does not play for the other person, and the disc falls', async () => {
  const page = await openTags(TWO);
  await page.evaluate(() => (Element.prototype.animate = (frames) => (window.frames_ ??= frames)));
  await page.locator('svg [role=button]').first().dblclick();
  expect(await actionsOn(page)).toEqual([[0]]);
  expect(await page.evaluate('frames_.translate[0]')).toMatch(/^0px -\d/);
});

test('a full column says so, to a click and to its key', async () => {
  const page = await openTags(TWO);
  await press(page, 'Tab', ...'1111111');
  await page.getByText('Column 1 is full.').waitFor();
  await press(page, '2');
  await page.getByText('Column 1 is full.').waitFor({ state: 'detached' });
  await page.locator('svg [aria-disabled]').click({ force: true });
  await page.getByText('Column 1 is full.').waitFor();
  expect(await actionsOn(page)).toEqual([[0, 0, 0, 0, 0, 0, 1]]);
});

test('events tell each move and the end', async () => {
  const page = await openTags(TWO);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['nsi-move', 'nsi-end'])
      addEventListener(type, ({ detail }) => heard.push(detail));
  });
  await press(page, 'Tab', ...'1212121');
  const heard = await page.evaluate('heard');
  expect(heard).toHaveLength(8);
  expect(heard.slice(-2)).toMatchObject([{ move: 0, player: 1 }, { outcome: { winner: 1 } }]);
});

test('options start a new game; a language, a seat or a wrong value does not', async () => {
  const page = await openTags(TWO);
  await set(page, 'columns', '5');
  await expect.poll(() => page.locator('svg [role=button]').count()).toBe(5);
  await press(page, 'Tab', '1', '2');
  await set(page, 'lang', 'fr');
  await set(page, 'player2', 'easy');
  await set(page, 'rows', 'many');
  await page.getByRole('alert').waitFor();
  expect(await actionsOn(page)).toEqual([[0, 1]]);
});

test('a replay steps both ways, and is saved whole', async () => {
  const page = await openTags(
    `<nsi-game game="connect4" save='${saveOf('connect4', [3, 3, 4])}' replay></nsi-game>`,
  );
  await press(page, 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  expect(await actionsOn(page)).toEqual([[3]]);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).actions).toEqual([3, 3, 4]);
  await page.getByRole('slider').fill('3');
  expect(await actionsOn(page)).toEqual([[3, 3, 4]]);
});

test('a secret is typed behind a curtain, and no change of seats shows it', async () => {
  const page = await openTags(
    '<nsi-game game="mastermind" player2="human" speed="paused"></nsi-game>',
  );
  const watch = () =>
    page.locator('nsi-game').evaluate((tag) => {
      tag.decorate = (picture, view) => (
        (window.secrets ??= []).push(view.secret ?? null),
        picture
      );
    });
  expect(await page.locator('svg [role=button]').count()).toBe(0);
  await page.locator('.curtain button').click();
  await press(page, ...'1234', 'Enter');
  expect(await actionsOn(page)).toEqual([[[0, 1, 2, 3]]]);
  await watch();
  await set(page, 'player2', 'knuth');
  expect(await actionsOn(page)).toEqual([[]]);
  expect(new Set(await page.evaluate('secrets'))).toEqual(new Set([null]));
});

test('opening a save asks who plays it, and can be cancelled', async () => {
  const page = await openTags('<nsi-game game="mastermind" player2="knuth"></nsi-game>');
  const buffer = Buffer.from(saveOf('mastermind', [[0, 1, 2, 3]]));
  const answer = async (name) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open').click(),
    ]);
    await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await button(page, name).click();
  };
  await answer('Do not open');
  expect(await actionsOn(page)).toEqual([[]]);
  await answer('I play Player 2');
  expect(await actionsOn(page)).toEqual([[[0, 1, 2, 3]]]);
  expect(await page.locator('nsi-game').evaluate((tag) => tag.seats)).toEqual({
    1: 'knuth',
    2: 'human',
  });
});

test('a real-time game hears keys and thumbs, and stops to be saved', async () => {
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };
  const page = await openTags('<nsi-game game="tetris" seed="1"></nsi-game>', phone);
  await button(page, 'Play').tap();
  await button(page, 'Left').tap();
  await press(page, 'ArrowRight');
  const keys = async () => new Set((await actionsOn(page))[0].flat());
  await expect.poll(keys).toEqual(new Set(['left', 'right']));
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').tap()]);
  await button(page, 'Resume').waitFor();
  expect([JSON.parse(readFileSync(await file.path(), 'utf8')).actions]).toEqual(
    await actionsOn(page),
  );
});

test('a bare board reports a move and does not play it', async () => {
  const page = await openTags(TWO);
  await page.locator('nsi-game').evaluate((tag) => {
    Object.assign(tag, { legal: [5], view: tag.match.view() });
    tag.addEventListener('nsi-move', ({ detail }) => (window.move = detail.move));
  });
  await page.getByRole('button').click();
  expect([await page.evaluate('move'), await actionsOn(page)]).toEqual([5, [undefined]]);
});

test('an element keeps its match when it is moved', async () => {
  const page = await openTags(TWO);
  await press(page, 'Tab', '1');
  await page.locator('nsi-game').evaluate((tag) => document.body.prepend(tag));
  await page.locator('svg [role=button]').last().click();
  expect(await actionsOn(page)).toEqual([[0, 6]]);
});

test('a typed move counts with the button too, and a typo stays in the field', async () => {
  const code = `var nsiGame = {
    id: 'word', options: {}, init: () => '', legalActions: () => ['chat'], outcome: () => null,
    step: (_, word) => ({ state: word, events: [] }), toPlay: () => [1], view: (word) => word,
    toText: (word) => word, narrate: () => '', picture: () => ({ width: 4, height: 1, children: [] }),
    parseAction(text) { if (text !== 'chat') throw new Error('No such word'); return text; },
    prompt: () => ({ question: { fr: 'Mot', en: 'Word' }, hidden: true }) };`;
  const page = await openPage(gamePage({ id: 'word', title: 'Word', locale: 'en', code }));
  const field = page.locator('[type=password]');
  await field.pressSequentially('chut');
  await button(page, 'Submit').click();
  await page.getByRole('alert').waitFor();
  expect(await field.inputValue()).toBe('chut');
  await field.fill('chat');
  await button(page, 'Submit').click();
  expect(await actionsOn(page)).toEqual([['chat']]);
});

test('a game with no picture has buttons, and a bot that never answers freezes nothing', async () => {
  const code = `var nsiGame = {
    id: 'count', options: {}, init: () => 0, legalActions: () => [1, 2], outcome: () => null,
    step: (total, move) => ({ state: total + move, events: [] }), toPlay: (total) => [total ? 2 : 1],
    view: (total) => total, toText: (total) => '</script><b>' + total, narrate: () => '',
    defaultBots: ['stuck', 'stuck'], bots: { stuck: () => () => { for (;;); } } };`;
  const page = await openPage(gamePage({ id: 'count', title: '<i>', locale: 'en', code }));
  await Promise.all([page.waitForEvent('worker'), button(page, '2').click()]);
  expect(await page.locator('b, i').count()).toBe(0);
  await button(page, 'Undo').click();
  expect(await actionsOn(page)).toEqual([[]]);
});

test('the game that New game or Open put aside comes back, with its players', async () => {
  const page = await openTags(TWO);
  await press(page, 'Tab', '1', '2');
  await button(page, 'New game').click();
  await button(page, 'New game').click();
  expect(await actionsOn(page)).toEqual([[]]);
  await set(page, 'player2', 'easy');
  await button(page, 'Previous game').click();
  expect(await actionsOn(page)).toEqual([[0, 1]]);
  expect(await page.locator('nsi-game').getAttribute('player2')).toBe('human');
  expect(await button(page, 'Previous game').count()).toBe(0);

  await page.locator('nsi-game').evaluate((tag, save) => tag.open(save), saveOf('connect4', [6]));
  await button(page, 'Previous game').click();
  expect(await actionsOn(page)).toEqual([[0, 1]]);
  await button(page, 'Previous game').click();
  expect(await actionsOn(page)).toEqual([[6]]);
  await set(page, 'rows', '5');
  expect(await button(page, 'Previous game').count()).toBe(0);
});

test('a drag draws or rubs out every cell on its way, once', async () => {
  const page = await openTags('<nsi-game game="life" board="00100/00000"></nsi-game>');
  const cells = page.locator('svg [role=button]');
  const row = () => page.locator('nsi-game').evaluate(({ match }) => match.state.board[0].join(''));
  async function drag(first, ...others) {
    await cells.nth(first).hover();
    await page.mouse.down();
    for (const index of others) await cells.nth(index).hover({ position: { x: 30, y: 30 } });
    await page.mouse.up();
  }
  await drag(0, 4, 0);
  expect(await row()).toBe('11111');
  await drag(1, 3);
  expect(await row()).toBe('10001');
  await drag(2, 2);
  await cells.nth(0).click();
  expect(await row()).toBe('00101');
});

test('an attribute with no value is true, and options and a save may be objects', async () => {
  const page = await openTags('<nsi-game game="life" pattern="glider" wrap></nsi-game>');
  const states = await page.locator('nsi-game').evaluate((tag) => {
    tag.options = { rule: 'B36/S23' };
    const first = tag.match.state;
    tag.save = { ...tag.match.save(), actions: [null] };
    return [first, tag.match.state];
  });
  expect(states).toMatchObject([{ wrap: true, rule: 'B36/S23' }, { generation: 1 }]);
});

test('an accented key of a French keyboard types its letter', async () => {
  const page = await openTags('<nsi-game game="pendu" word="été"></nsi-game>');
  const board = page.locator('[part=board]');
  await board.dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
  await board.dispatchEvent('keydown', { key: 'ç', code: 'Digit9', ctrlKey: true });
  expect(await actionsOn(page)).toEqual([['E']]);
});
