import { fromMoves } from '@nsi/connect4';
import { Solver } from '@nsi/connect4/solver';
import { describe, expect, test } from 'vitest';
import { click, discs, expectText, go, inspect, labelsOf, PHONE, press, visit } from './browser';

describe('Connect Four', () => {
  test('two people play by mouse and keyboard, undo, win and start again', async () => {
    const page = await visit('connect4/?player2=human');
    await click(page, 'Column 1: empty');
    await expectText(page, 'Red plays column 1. Yellow to play.');
    await press(page, 'ArrowRight', 'Enter', '1', '7');
    await click(page, 'Undo');
    await expectText(page, 'Yellow to play.');
    await press(page, '4', '1', '4', '1');
    await expectText(page, 'Red wins!');
    expect(await labelsOf(page)).toContain('Column 4: Yellow, Yellow, Yellow');
    expect(await page.locator('[data-key]:not([opacity])').count()).toBe(4);
    await click(page, 'Play again');
    expect(await discs(page)).toBe(0);
  });

  test('the focus stays on the game after Play again', async () => {
    const page = await visit('connect4/?player2=human&columns=5&connect=3');
    await press(page, ...'12121');
    await page.getByRole('button', { name: 'Play again' }).press('Enter');
    expect(await page.locator('[part=board]:focus').count()).toBe(1);
  });

  test("a double click does not play the other person's disc", async () => {
    const page = await visit('connect4/?player2=human');
    await page.getByRole('button', { name: 'Column 4' }).dblclick();
    expect(await discs(page)).toBe(1);
  });

  test('a full column is refused in words', async () => {
    const page = await visit('connect4/?player2=human&rows=2');
    await press(page, '1', '1', '1');
    expect(await discs(page)).toBe(2);
    await expectText(page, 'full', 'alert');
  });

  // Red wins this position with its ninth disc from here, whatever Yellow does.
  const OPENING = '226744515337';

  test('the perfect bot answers from a worker, and undo takes back both moves', async () => {
    const page = await visit('connect4/?player1=human&player2=human');
    await press(page, ...OPENING);
    await page.locator('[name=player1]').selectOption('perfect');
    await expectText(page, 'Yellow to play.');
    expect(page.workers()).toHaveLength(1);
    const { view } = await inspect(page);
    expect(new Solver().bestMoves(fromMoves(OPENING))).toContain(view.lastMove.column);
    await press(page, '1');
    await expect.poll(() => discs(page)).toBe(15);
    await press(page, 'u');
    expect((await inspect(page)).view).toEqual(view);
  });

  test('hints mark the best column, on the 7 × 6 board only', async () => {
    const page = await visit('connect4/?player2=human');
    await press(page, ...OPENING);
    await click(page, 'Hints');
    const best = page.getByRole('img', { name: 'best move' });
    await best.waitFor();
    const [column] = new Solver().bestMoves(fromMoves(OPENING));
    const hints = (await labelsOf(page)).filter((label) => /^(wins|draws|loses)/.test(label));
    expect(hints[column]).toBe('wins in 9, best move');
    await go(page);
    await best.waitFor();
    await page.getByLabel('Columns').selectOption('9');
    await expectText(page, '7', 'alert');
    expect(await page.getByRole('button', { name: 'Hints' }).getAttribute('aria-pressed')).toBe(
      'false',
    );
  });
});

test('Bataille is played by button, key and itself, to the end', async () => {
  const page = await visit('bataille/?seed=42', { time: '2030-01-01T12:00:00Z' });
  await click(page, 'Play a trick');
  await expectText(page, 'Trick 1: The computer wins the trick! Cards: 15 to 17.');
  await press(page, 'Space');
  await expectText(page, 'Trick 2:');
  await click(page, 'Play');
  await page.clock.runFor(2000);
  await expectText(page, 'Trick 5:');
  await click(page, 'To the end');
  await expectText(page, 'You win the game! Tricks played: 58.');
});

test('Bataille says who ran out of cards in a tie', async () => {
  const page = await visit('bataille/?piles=8♥,9♥,7♥/7♠');
  await click(page, 'Play a trick');
  await expectText(page, 'the computer has too few cards to go on. You win the game!');
});

test('a D in a Bataille link is a ten, and no card of its table bears one', async () => {
  const page = await visit('bataille/?piles=7♥,D♥/7♠,Q♠&lang=fr');
  await press(page, 'Space');
  const letters = await page.locator('[part=board] text').allTextContents();
  expect(['10', 'Q', 'D'].map((letter) => letters.includes(letter))).toEqual([true, true, false]);
});

test('the card row is played by touch and key against a bot', async () => {
  const page = await visit('card-row/?row=8♥,R♠,3♦,7♣&player2=greedy', PHONE);
  await page.getByRole('button', { name: 'Take the right (7 of clubs)' }).tap();
  await expectText(page, '(8 points). Player 1 to choose.');
  await press(page, 'ArrowLeft');
  await expectText(page, 'Player 1 wins, 20 to 11!');
});

describe('Mastermind', () => {
  test('two people swap roles, and the secret stays hidden until its round ends', async () => {
    const page = await visit('mastermind/?player1=human');
    const secret = () =>
      labelsOf(page).then((all) => all.find((label) => /^secret/i.test(label)) ?? '');
    await click(page, 'I am Player 1');
    for (const colour of [1, 2, 3, 6]) await click(page, `Colour ${colour}`);
    await click(page, 'Erase');
    await click(page, 'Colour 4');
    await click(page, 'Submit');
    await press(page, ...'1122', 'Enter');
    await expectText(
      page,
      '1 in the right place, 1 in the wrong place. Codes still possible: 208.',
    );
    expect(await secret()).not.toMatch(/\d/);

    await press(page, ...'1234', 'Enter');
    expect(await secret()).toMatch(/1.*2.*3.*4/);
    await click(page, 'I am Player 2');
    await click(page, 'Next round');
    expect((await inspect(page)).view).toMatchObject({ coder: 2, scores: { 1: 0, 2: 1 } });
    await press(page, ...'6655', 'Enter', ...'6655', 'Enter');
    await expectText(page, 'level, 1 all');
  });

  test('a round that has ended stays until it is seen, though a bot is next', async () => {
    const page = await visit('mastermind/?player1=human&player2=simple&tries=1');
    await press(page, ...'3632', 'Enter');
    await click(page, 'Continue');
    await expectText(page, 'Player 1 to find the code.');
  });

  test("a bot breaks a person's code", async () => {
    const page = await visit('mastermind/?player1=human&player2=knuth&rounds=1');
    await press(page, ...'3632', 'Enter');
    await expectText(page, 'Player 2 wins the match');
  });
});
