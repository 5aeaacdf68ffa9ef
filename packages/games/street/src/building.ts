import type { Turtle } from '@nsi/turtle';
import {
  requireBuilding,
  requireDoor,
  requireFloor,
  requireLevel,
  requirePlace,
  requireRoof,
} from './check';
import { drawDoor, drawWindow } from './openings';
import { SIZES } from './sizes';
import { PLAIN_FLOOR, type Building, type Door, type Floor, type Rgb, type Roof } from './street';
import { filled, rectangle } from './strokes';

// In every function, `x` is the middle of the building and `y` the height of the ground.

const WALL = { width: SIZES.building.width, height: SIZES.floor.height };
const OFFSETS = [-SIZES.floor.openingSpacing, 0, SIZES.floor.openingSpacing];
const SLATE: Rgb = [55, 62, 74];
const TILE: Rgb = [178, 74, 52];

/** `rdc`: the ground floor, with its door and two windows. */
export function drawGroundFloor(
  turtle: Turtle,
  x: number,
  y: number,
  colour: Rgb,
  door: Door,
): void {
  requirePlace(x, y);
  requireDoor(door);
  rectangle(turtle, x, y, WALL, colour);
  OFFSETS.forEach((offset, place) => {
    if (place === door.place) drawDoor(turtle, x + offset, y, door);
    else drawWindow(turtle, x + offset, y);
  });
}

/** `etage`: one level with its three windows. Level 0 is on the ground. */
export function drawFloor(
  turtle: Turtle,
  x: number,
  y: number,
  level: number,
  colour: Rgb,
  windows: Floor = PLAIN_FLOOR,
): void {
  const base = baseOf(x, y, level);
  requireFloor(windows);
  rectangle(turtle, x, base, WALL, colour);
  OFFSETS.forEach((offset, place) => drawWindow(turtle, x + offset, base, windows[place]));
}

/** `toit`: a roof where the floor of this level would be, so level 1 covers a ground floor. */
export function drawRoof(
  turtle: Turtle,
  x: number,
  y: number,
  level: number,
  roof: Roof = 'flat',
): void {
  const base = baseOf(x, y, level);
  requireRoof(roof);
  if (roof === 'flat') {
    rectangle(turtle, x, base, SIZES.flatRoof, SLATE);
    return;
  }
  const { width, height } = SIZES.triangularRoof;
  filled(turtle, [x - width / 2, base], TILE, () => {
    turtle.goto(x + width / 2, base);
    turtle.goto(x, base + height);
  });
}

/** `facade`: the ground floor and the floors above it. */
export function drawFacade(turtle: Turtle, x: number, y: number, building: Building): void {
  requireBuilding(building);
  const { colour, door, floors } = building;
  drawGroundFloor(turtle, x, y, colour, door);
  floors.forEach((windows, index) => drawFloor(turtle, x, y, index + 1, colour, windows));
}

/** `immeuble`: the facade and its roof. */
export function drawBuilding(turtle: Turtle, x: number, y: number, building: Building): void {
  drawFacade(turtle, x, y, building);
  drawRoof(turtle, x, y, building.floors.length + 1, building.roof);
}

function baseOf(x: number, y: number, level: number): number {
  requirePlace(x, y);
  requireLevel(level);
  return y + level * SIZES.floor.height;
}
