/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** A French window comes down to the floor, behind a balcony. */
export type WindowKind = 'window' | 'french-window';

/** The shape of a roof. */
export type Roof = 'flat' | 'triangular';

/** The three openings of an upper floor, from left to right. */
export type Floor = readonly [WindowKind, WindowKind, WindowKind];

/** How a door looks. */
export interface DoorStyle {
  readonly colour: Rgb;
  readonly top: 'square' | 'round';
}

/** A door, and which of the ground floor's three openings it is, from the left. */
export interface Door extends DoorStyle {
  readonly place: 0 | 1 | 2;
}

/** One building. `floors` are those above the ground floor, lowest first. */
export interface Building {
  readonly colour: Rgb;
  readonly door: Door;
  readonly floors: readonly Floor[];
  readonly roof: Roof;
}

/** A street in plain JSON: its buildings from left to right. */
export interface Street {
  readonly buildings: readonly Building[];
}

export const MAX_BUILDINGS = 1000;
export const PLAIN_DOOR: DoorStyle = { colour: [122, 78, 45], top: 'square' };
export const PLAIN_FLOOR: Floor = ['window', 'window', 'window'];
