import { toSvg as render, Turtle, type Drawing } from '@nsi/turtle';
import { drawBuilding } from './building';
import { requireLength, requirePlace, requireStreet } from './check';
import { SIZES } from './sizes';
import type { Street } from './street';
import { line } from './strokes';

const VERGE = 20;

/** `sol`: the ground line at height `y`, centred on x = 0. By default it fits four buildings. */
export function drawGround(turtle: Turtle, y: number, length = lengthFor(4)): void {
  requirePlace(0, y);
  requireLength(length);
  line(
    turtle,
    [
      [-length / 2, y],
      [length / 2, y],
    ],
    SIZES.ground.thickness,
  );
}

/** `randomstreet`, once chance has had its say: the buildings, centred on x = 0, and the ground at height `y`. */
export function drawStreet(turtle: Turtle, y: number, street: Street): void {
  requireStreet(street);
  const { length } = street.buildings;
  street.buildings.forEach((building, index) => {
    drawBuilding(turtle, (index - (length - 1) / 2) * SIZES.building.spacing, y, building);
  });
  // Last, or the walls would hide half its thickness.
  drawGround(turtle, y, lengthFor(length));
}

/** What a new turtle draws of the street, with the ground at y = 0. */
export function toDrawing(street: Street): Drawing {
  const turtle = new Turtle();
  drawStreet(turtle, 0, street);
  return turtle.drawing;
}

/** The street as an SVG image. */
export function toSvg(street: Street): string {
  return render(toDrawing(street), { margin: 20 });
}

function lengthFor(buildings: number): number {
  return buildings * SIZES.building.spacing + 2 * VERGE;
}
