// A mode is one way to use the element: turns, real time, a replay… It says what to show, and has no DOM.
import type { Control, Engine, GameExtras, Locale, Match, Text } from '@nsi/core';
import type { Picture } from '@nsi/core/picture';
import type { Game } from '@nsi/games/game';
import type { Seed } from '@nsi/rng';
import type { Icon } from '../ui/icons';

export interface Button {
  readonly icon: Icon;
  readonly label: Text;
  /** Without it, the button is greyed out. */
  readonly press: (() => void) | false;
  /** A `bare` button shows its icon alone, and a `minor` one does so on a phone. */
  readonly look?: 'primary' | 'minor' | 'bare';
}

export interface Field {
  readonly label: Text;
  readonly isHidden?: boolean;
  readonly submit: (text: string) => void;
}

export interface Screen {
  readonly picture: Picture;
  readonly status?: string;
  /** While it changes by itself, a screen reader would never stop reading the status. */
  readonly isQuiet?: boolean;
  /** Whether keyed shapes slide to their new place. */
  readonly slides?: boolean;
  readonly buttons?: readonly (Button | false)[];
  /** Over the board. */
  readonly curtain?: Button | false;
  readonly field?: Field | false;
  readonly pad?: readonly (readonly Control[])[];
  readonly slider?: { readonly at: number; readonly end: number; seek(to: number): void };
  /** By key. What one returns is called when the key is let go. */
  readonly keys?: Readonly<Partial<Record<string, () => unknown>>>;
  /** The second half of a double click is dropped if this has changed since the first. */
  readonly turn?: string;
}

export interface Mode {
  screen(look: { readonly locale: Locale; readonly narrow: boolean }): Screen;
  readonly isRunning?: boolean;
  readonly isHumanTurn?: boolean;
  play?(move: unknown): void;
  setDraft?(draft: unknown): void;
  hold?(key: string): (() => void) | undefined;
  undo?(): void;
  start?(): void;
  pause?(): void;
  /** The person looks elsewhere. */
  leave?(): void;
  close?(): void;
}

/** What a mode may ask of the element. */
export interface Host {
  readonly redraw: () => void;
  /** Draws again, and tells the page. */
  readonly changed: () => void;
  readonly emit: (type: 'nsi-move' | 'nsi-end', detail: object) => void;
  /** Shows what the task throws. */
  readonly attempt: (task: () => void) => boolean;
  readonly report: (error: unknown) => void;
  readonly again: () => void;
  readonly speed: () => Speed;
  readonly decorate: (picture: Picture, view: unknown) => Picture;
}

export const SPEEDS = ['paused', 'slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const HUMAN = 'human';

/** A match and those who play it. */
export interface Table {
  readonly game: Game;
  readonly match: Match;
  /** By seat, `human` or a bot's name. */
  readonly seats: Readonly<Record<number, string>>;
  readonly seed: Seed;
}

export const extrasOf = (game: Game): Engine & GameExtras => game.engine;

export const peopleAt = (seats: Table['seats']): number[] =>
  Object.keys(seats)
    .map(Number)
    .filter((seat) => seats[seat] === HUMAN);

/** How many times faster than its own pace a match is shown. */
export const HASTE: Readonly<Record<Speed, number>> = { paused: 1, slow: 0.4, normal: 1, fast: 5 };
