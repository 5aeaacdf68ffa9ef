// What the page hands to its script, which knows no game and no language.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';

export interface Replays {
  /** Captions recur, so frames hold their index here. */
  readonly texts: readonly string[];
  /** So do the shapes of the pictures. */
  readonly parts: readonly Part[];
  /** What the game calls player 1 and player 2. */
  readonly sides: readonly [string, string];
  readonly games: readonly Replay[];
}

export interface Replay {
  readonly players: readonly [string, string];
  readonly label: string;
  /** The start, then the position after each move. */
  readonly frames: readonly Frame[];
  readonly ending: string;
  /** Room for the largest of its pictures, so that the scale holds from move to move. */
  readonly width: number;
  readonly height: number;
  readonly background?: string;
}

/** A text, or an SVG element whose children are other parts. */
export type Part =
  | string
  | readonly [
      tag: string,
      attributes: Readonly<Record<string, string | number>>,
      ...children: number[],
    ];

export interface Frame {
  readonly caption: number;
  readonly picture: number;
  readonly mark?: 'opening' | 'best' | 'losing';
}

/** Gzipped, in base64: one frame is much like the last. */
export async function pack(replays: Replays): Promise<string> {
  const gzipped = new Blob([JSON.stringify(replays)])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  return toBase64(new Uint8Array(await new Response(gzipped).arrayBuffer()));
}

export function unpack(text: string): Promise<Replays> {
  const gzipped = new Blob([fromBase64(text)]);
  const json = gzipped.stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(json).json() as Promise<Replays>;
}
