import type { Locale } from '../locale';

/** SVG attributes, under SVG's own names. */
export type Attributes = Readonly<Record<string, string | number>>;

/** What a shape means to the program that shows it. */
export interface Marks<Move = unknown> {
  /** Names it from one picture to the next, so that it is seen to move. Unique in a picture. */
  readonly key?: string;
  /** How far from its place a shape starts, when its key is new: `[dx, dy]`. */
  readonly from?: readonly [number, number];
  /** What a screen reader says of it. */
  readonly label?: string;
  /** What a click plays. */
  readonly move?: Move;
  /** For a move in several clicks: a click draws the picture again, given this `draft`. */
  readonly draft?: unknown;
  /** In place of a move: why it cannot be played, which a click shows. */
  readonly refusal?: string;
  /** A key that clicks it, as `KeyboardEvent.key` names it. */
  readonly shortcut?: string;
  /** A drag that starts on it also clicks each shape on its way that has the same brush. */
  readonly brush?: string;
  /** Shown only while the clickable shape around it is pointed at, or has the focus. */
  readonly preview?: boolean;
}

/** An SVG element, as JSON. */
export interface Shape<Move = unknown> extends Marks<Move> {
  /** An SVG element that only draws, such as `g`, `rect`, `path` or `text`. */
  readonly tag: string;
  /** Under SVG's names: texts or finite numbers. */
  readonly attributes?: Attributes;
  /** Shapes and texts. */
  readonly children?: readonly (Shape<Move> | string)[];
}

/** A drawing, as JSON, from (0, 0) at its top left to (`width`, `height`). */
export interface Picture<Move = unknown> {
  readonly width: number;
  readonly height: number;
  /** What a screen reader says of the whole. */
  readonly label?: string;
  /** The colour behind it, and around it. */
  readonly background?: string;
  readonly children: readonly (Shape<Move> | string)[];
}

/** An event that is still being shown. `progress` goes from 0 to 1. */
export interface Effect<Event = unknown> {
  readonly event: Event;
  readonly progress: number;
}

/** Who looks at a picture. Without any of it, a spectator who reads French. */
export interface Viewer<Move = unknown, Draft = unknown> {
  readonly locale?: Locale;
  /** The seat whose view this is. */
  readonly player?: number | null;
  /** What they may play now. A picture offers no other move. */
  readonly legal?: readonly Move[];
  /** The `draft` of the last shape clicked since the position changed. */
  readonly draft?: Draft;
  /** In real time, the events of the last moments, oldest first. */
  readonly effects?: readonly Effect[];
  /** Whether the room is that of a phone held upright. */
  readonly narrow?: boolean;
}
