// What the page hands to its script, which knows no game and no language.

export interface Replays {
  /** Captions and positions recur, so frames hold their index here. */
  readonly texts: readonly string[];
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
  /** Connect Four is drawn: the board at the start, and the cells of the winning line. */
  readonly board?: readonly (readonly number[])[];
  readonly line?: readonly Place[];
}

type Place = readonly [row: number, column: number];

export interface Frame {
  readonly caption: number;
  /** The position, for a game that is shown as text. */
  readonly text?: number;
  readonly disc?: readonly [...Place, player: number];
  readonly mark?: 'opening' | 'best' | 'losing';
  /** The columns that would have held. */
  readonly better?: readonly number[];
}
