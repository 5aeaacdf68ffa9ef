import { localise, type Locale } from '@nsi/core';
import { population } from './board';
import { destiny } from './rules';
import { requireState, type Event, type View } from './state';

const WORDS = {
  fr: {
    census: (generation: number, alive: number) =>
      `Génération ${generation} : ${alive} ${alive > 1 ? 'cellules' : 'cellule'}.`,
    flipped: (row: number, column: number, isAlive: boolean) =>
      `Ligne ${row}, colonne ${column} : cellule ${isAlive ? 'vivante' : 'morte'}.`,
    extinct: () => 'Toute vie a disparu.',
    still: () => 'Plus rien ne bouge.',
    periodic: (period: number) => `La grille se répète toutes les ${period} générations.`,
  },
  en: {
    census: (generation: number, alive: number) =>
      `Generation ${generation}: ${alive} ${alive === 1 ? 'cell' : 'cells'}.`,
    flipped: (row: number, column: number, isAlive: boolean) =>
      `Row ${row}, column ${column}: ${isAlive ? 'alive' : 'dead'}.`,
    extinct: () => 'All life has died out.',
    still: () => 'Nothing moves any more.',
    periodic: (period: number) => `The board repeats every ${period} generations.`,
  },
};

/** The generation, the population, and what the board has come to. */
export function summary(view: View, locale?: Locale): string {
  const words = localise(WORDS, locale);
  const census = words.census(view.generation, population(view.board));
  const reason = destiny(view);
  return reason && view.period ? `${census} ${words[reason](view.period)}` : census;
}

/** The board, with `#` for a live cell, above its summary. */
export function toText(view: View, locale?: Locale): string {
  requireState(view);
  const rows = view.board.map((row) => row.map((cell) => (cell ? '#' : '.')).join(''));
  return [...rows, summary(view, locale)].join('\n');
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'generation-born':
      return words.census(event.generation, event.population);
    case 'cell-flipped':
      return words.flipped(event.cell.row + 1, event.cell.column + 1, event.isAlive);
    case 'game-drawn':
      return words[event.reason](event.period);
  }
}
