import { localise, type Locale } from '@nsi/core';
import { createGrid } from '@nsi/grid';
import { requireView, type Event, type View } from './state';

const HEADS = { left: '<', right: '>', up: '^', down: 'v' };

const WORDS = {
  fr: {
    score: (score: number) => `Pommes : ${score}.`,
    won: 'Le serpent remplit le terrain : gagné !',
    wall: 'Le serpent a heurté le mur.',
    body: 'Le serpent s’est mordu.',
  },
  en: {
    score: (score: number) => `Apples: ${score}.`,
    won: 'The snake fills the board: a win!',
    wall: 'The snake hit the wall.',
    body: 'The snake bit itself.',
  },
};

/** The score, after how the game ended if it has. */
export function summary({ crash, apple, score }: View, locale?: Locale): string {
  const words = localise(WORDS, locale);
  const ending = crash ? words[crash] : apple ? '' : words.won;
  return `${ending} ${words.score(score)}`.trim();
}

/** The board, with an arrow for the head, `o` for the body and `@` for the apple. */
export function toText(view: View, locale?: Locale): string {
  requireView(view);
  const grid = createGrid(view, () => '.');
  if (view.apple) grid[view.apple.row][view.apple.column] = '@';
  for (const [rank, { row, column }] of view.body.entries()) {
    grid[row][column] = rank === 0 ? HEADS[view.heading] : 'o';
  }
  return [...grid.map((row) => row.join(' ')), summary(view, locale)].join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'apple-eaten':
      return words.score(event.score);
    case 'game-won':
      return words.won;
    case 'game-lost':
      return words[event.reason];
  }
}
