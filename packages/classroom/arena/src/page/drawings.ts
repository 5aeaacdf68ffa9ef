import * as connect4 from '@nsi/connect4';
import { picture as rack } from '@nsi/connect4/picture';
import type { Engine, Locale } from '@nsi/core';
import type { Picture, Shape } from '@nsi/core/picture';
import { describeGame, games } from '@nsi/games';
import { isGame } from '../python/dialects';
import type { Part } from './data';

/** How a game is shown to those who programmed its bots. */
export interface Showing {
  /** `better` are the moves to point out. */
  picture(view: unknown, better?: readonly number[]): Picture;
  narrate(event: unknown): string;
}

export async function showingOf(engine: Engine, locale: Locale): Promise<Showing> {
  if (isGame(engine, connect4)) return fromColumnZero(locale);
  // The bare rules of one of our games come without its picture.
  const ours =
    Object.hasOwn(games, engine.id) && !('picture' in engine) && (await games[engine.id]());
  const { picture } = ours && isGame(engine, ours.engine) ? ours : describeGame(engine);
  return {
    picture: (view) => picture(view, { locale }),
    narrate: (event) => engine.narrate(event, locale),
  };
}

/** A forfeit quotes what a bot returned, so the whole page counts columns as a bot does. */
function fromColumnZero(locale: Locale): Showing {
  const shifted = (event: connect4.Event): connect4.Event =>
    event.type === 'disc-dropped'
      ? { ...event, cell: { ...event.cell, column: event.cell.column - 1 } }
      : event;
  return {
    picture: (view, legal) => rack(view as connect4.View, { locale, legal, firstColumn: 0 }),
    narrate: (event) => connect4.narrate(shifted(event as connect4.Event), locale),
  };
}

/** Keeps each different shape once: thousands of positions are made of the same few. */
export function partsStore(): { parts: Part[]; add: (picture: Picture) => number } {
  const parts: Part[] = [];
  const indices = new Map<string, number>();

  function keep(part: Part): number {
    const key = JSON.stringify(part);
    return indices.get(key) ?? (indices.set(key, parts.length), parts.push(part) - 1);
  }

  function addShape(shape: Shape | string): number {
    if (typeof shape === 'string') return keep(shape);
    const { tag, attributes, children = [], move } = shape;
    const shown = children.filter((child) => typeof child === 'string' || !child.preview);
    const marked = move === undefined ? attributes : { ...attributes, class: 'playable' };
    return keep([tag, marked ?? {}, ...shown.map(addShape)]);
  }

  return { parts, add: ({ children }) => addShape({ tag: 'g', children }) };
}
