import type { Save } from '@nsi/core';
import type { Address } from './address';
import { button } from './button';
import { recall, remember } from './memory';

const CAPACITY = 10;

/** All that it takes to resume a game. */
export interface Game {
  readonly address: Address;
  readonly save: Save;
}

/** The games that were replaced, and the button that brings them back, latest first. */
export function createShelf(resume: (game: Game) => void): {
  readonly element: HTMLElement;
  put(game: Game): void;
} {
  const key = `${location.pathname}:shelf`;
  const games = (recall(key) ?? []) as Game[];
  const element = button('undo', { fr: 'Partie précédente', en: 'Previous game' }, takeBack);
  element.classList.add('wide');
  element.hidden = games.length === 0;

  function store(): void {
    remember(key, games);
    element.hidden = games.length === 0;
  }

  function takeBack(): void {
    const game = games.pop();
    const { length } = games;
    if (game) resume(game);
    // The game that gave way goes under the others, so that each click brings another.
    games.unshift(...games.splice(length));
    store();
  }

  function put(game: Game): void {
    if (game.save.actions.length === 0) return;
    games.push(game);
    games.splice(0, games.length - CAPACITY);
    store();
  }

  return { element, put };
}
