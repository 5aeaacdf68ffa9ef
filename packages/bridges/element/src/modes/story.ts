// What the status line says.
import { isRecord, playerName, type Locale, type Outcome, type Text } from '@nsi/core';
import type { Game } from '@nsi/games/game';
import { WORDS } from '../words';
import { extrasOf } from './mode';

const ENDINGS = ['game-won', 'game-lost', 'game-drawn'];

export const isAmong = (event: unknown, types: readonly string[] = []): boolean =>
  isRecord(event) && types.includes(event.type as string);

export const nameOf = (game: Game, seat: number): Text =>
  game.playerNames[seat] ?? playerName({}, seat);

/** The events to tell: by default all, except in real time, where they are too many. */
export function toTell(game: Game, events: readonly unknown[]): readonly unknown[] {
  const { told, TICKS_PER_SECOND } = extrasOf(game);
  return told || TICKS_PER_SECOND ? events.filter((event) => isAmong(event, told)) : events;
}

function verdict(game: Game, { result, winner }: Outcome<number>): Text {
  if (winner === null || game.defaultBots.length === 1) return WORDS[result];
  const { fr, en } = nameOf(game, winner);
  return { fr: `${fr} gagne.`, en: `${en} wins.` };
}

interface Moment {
  readonly view: unknown;
  readonly story: readonly unknown[];
  readonly outcome: Outcome<number> | null;
  /** What is awaited, if the game's own `standing` has nothing to say. */
  readonly otherwise?: Text | false;
}

export function tell(game: Game, moment: Moment, locale: Locale): string {
  const { view, story, outcome, otherwise } = moment;
  const isEndTold = story.some((event) => isAmong(event, ENDINGS));
  const last =
    extrasOf(game).standing?.(view) ?? (outcome ? !isEndTold && verdict(game, outcome) : otherwise);
  const sentences = story.map((event) => game.engine.narrate(event, locale));
  return [...new Set([...sentences, last ? last[locale] : ''])].join(' ').trim();
}
