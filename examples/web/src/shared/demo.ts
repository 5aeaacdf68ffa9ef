import type { GeneratorExports, Hosting, Option, Text } from '@nsi/core';
import type { Picture } from '@nsi/core/picture';
import type { NsiGame } from '@nsi/element';
import { games, generators, type Game } from '@nsi/games';
import type { Tune } from '../frame/sound';
import { loadGame } from './games';

/** A short label, and the values on offer, named or not. Without values, it is a text field. */
export type Setting = readonly [
  label: Text,
  choices?: readonly (number | boolean)[] | Readonly<Record<string, Text | string>>,
];

/** What the address says, as typed: `?seed=42&rules=guideline`. */
export type Address = Readonly<Record<string, string | undefined>>;

/** What a demo may ask of its page. */
export interface Page {
  readonly element: NsiGame;
  readonly address: Address;
  readonly typed: Address;
  problem?: Text;
  apply(changes: Address): void;
  paint(): void;
}

/** What a file of `demos/` may add to its game's page. Without one, the game's own data serves. */
export interface Demo {
  /** Its place in the gallery. */
  readonly rank?: number;
  readonly colour?: string;
  readonly pitch?: Text;
  readonly cover?: () => Picture;
  /** Who plays at first, by seat. */
  readonly seats?: readonly string[];
  /** The options on show. Any other has a field while it is set. */
  readonly settings?: Readonly<Record<string, Setting>>;
  /** The most that a screen can show, by option. */
  readonly limits?: Readonly<Record<string, number>>;
  /** The settings that an option makes meaningless, as a set row does its length. */
  readonly overrides?: Readonly<Record<string, readonly string[] | undefined>>;
  /** How the address writes an option that is no number or word. */
  readonly spell?: Readonly<Record<string, ((value: never) => string) | undefined>>;
  /** The label of the button that draws a new seed, or false where nothing is left to chance. */
  readonly another?: Text | false;
  readonly help?: Text;
  /** The keys, separated by spaces, and what they do. */
  readonly keys?: readonly (readonly [Text | string, Text])[];
  /** Whether `keys` says it all, as where the game's own keys hide the usual ones. */
  readonly hasAllKeys?: boolean;
  /** By type of event. */
  readonly sounds?: Readonly<Record<string, Tune | undefined>>;
  /** One more button under the board, with its key. */
  readonly toggle?: {
    readonly icon: 'hint' | 'pause';
    readonly label: Text;
    readonly key: string;
    isOn(page: Page): boolean;
    flip(page: Page): void;
  };
  readonly setUp?: (page: Page) => void;
}

/** A game or a generator, with its demo's lines. */
export interface Subject extends Demo {
  readonly id: string;
  readonly title: Text;
  readonly colour: string;
  readonly table: Readonly<Record<string, Option<unknown>>>;
  readonly game?: Game;
  readonly generator?: GeneratorExports;
}

const demos = import.meta.glob<Demo>('../demos/*.ts', { import: 'demo' });

export const IDS = Object.keys({ ...games, ...generators });

export async function loadSubject(id: string): Promise<Subject> {
  const file = `../demos/${id}.ts`;
  const [loaded, demo] = await Promise.all([
    id in games ? loadGame(id) : generators[id](),
    file in demos ? demos[file]() : {},
  ]);
  const { help } = 'engine' in loaded ? (loaded.engine as Hosting) : loaded;
  const common = { id, title: loaded.title, help, colour: '#2653c9', ...demo };
  return 'engine' in loaded
    ? { ...common, game: loaded, table: loaded.engine.options as Subject['table'] }
    : { ...common, generator: loaded, table: loaded.options as Subject['table'] };
}

/** The time of day, as generators take it. */
export function now(): { hours: number; minutes: number; seconds: number } {
  const date = new Date();
  return { hours: date.getHours(), minutes: date.getMinutes(), seconds: date.getSeconds() };
}

/** One part of a picture, for a tile. */
export function closeUp(picture: Picture, [x, y, width, height]: readonly number[]): Picture {
  const attributes = { transform: `translate(${-x} ${-y})` };
  return {
    ...picture,
    width,
    height,
    children: [{ tag: 'g', attributes, children: picture.children }],
  };
}
