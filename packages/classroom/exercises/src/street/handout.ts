import * as street from '@nsi/street';
import { Turtle, type Drawing, type Shape } from '@nsi/turtle';
import type { Handout } from '../handout';
import { dot, label, line, QUIET, RED } from '../shapes';
import given from './given.py';

const RGB = [240, 170, 90] as const;
const DOOR = { colour: [122, 78, 45], top: 'square', place: 2 } as const;
const FLOOR = ['window', 'window', 'window'] as const;
const BUILDING = { colour: RGB, door: DOOR, floors: [FLOOR, FLOOR], roof: 'flat' } as const;

/** What a call draws, with the point that it is given in red, and these heights marked. */
export function sketch(draw: (turtle: Turtle) => void, heights: number[]): Drawing {
  const turtle = new Turtle();
  draw(turtle);
  const guides = heights.flatMap((y): Shape[] => [
    line(
      [-100, 100].map((x) => [x, y] as const),
      '#c4cbd4',
    ),
    label([108, y], `y = ${y}`, QUIET, 'left'),
  ]);
  const origin = [dot([0, 0], 7, RED), label([0, -14], '(0, 0)', RED)];
  return { shapes: [...guides, ...turtle.drawing.shapes, ...origin] };
}

const SPACING = { fr: 'l’écart entre les fenêtres.', en: 'the spacing of the windows.' };

export const handout: Handout = {
  given,
  illustration: street.toDrawing(street.generate({ seed: 42 })),
  free: [
    {
      fr: 'Le tracé : avec trait et rectangle ou sans eux, dans l’ordre qui vous plaît.',
      en: 'How you draw: with or without trait and rectangle, in any order.',
    },
  ],
  tasks: {
    sol: {
      example: '>>> sol(0)',
      illustration: sketch((turtle) => street.drawGround(turtle, 0), []),
    },
    porte: {
      example: '>>> porte(0, 0)',
      illustration: sketch((turtle) => street.drawDoor(turtle, 0, 0), [0, 50]),
      free: { fr: 'sa couleur, une poignée.', en: 'its colour, a handle.' },
    },
    fenetre: {
      example: '>>> fenetre(0, 0)',
      illustration: sketch((turtle) => street.drawWindow(turtle, 0, 0), [0, 60]),
      free: { fr: 'sa couleur, des croisillons.', en: 'its colour, glazing bars.' },
    },
    toit: {
      example: '>>> toit(0, 0, 2)',
      illustration: sketch((turtle) => street.drawRoof(turtle, 0, 0, 2), [0, 60, 120]),
      free: {
        fr: 'un rectangle ou un trait épais ; de combien il dépasse.',
        en: 'a rectangle or a thick line; its overhang.',
      },
    },
    etage: {
      example: `>>> etage(0, 0, 1, ${RGB.join(', ')})`,
      illustration: sketch((turtle) => street.drawFloor(turtle, 0, 0, 1, RGB), [0, 60, 120]),
      free: SPACING,
    },
    rdc: {
      example: '>>> rdc(0, 0)',
      illustration: sketch((turtle) => street.drawGroundFloor(turtle, 0, 0, RGB, DOOR), [0, 60]),
    },
    facade: {
      example: `>>> facade(0, 0, 2, ${RGB.join(', ')})`,
      illustration: sketch((turtle) => street.drawFacade(turtle, 0, 0, BUILDING), [0, 60, 180]),
      free: { fr: 'un trait entre deux niveaux, ou non.', en: 'a line between levels, or none.' },
    },
    immeuble: {
      example: `>>> immeuble(0, 0, 2, ${RGB.join(', ')})`,
      illustration: sketch((turtle) => street.drawBuilding(turtle, 0, 0, BUILDING), [0, 60, 180]),
    },
    randomstreet: {
      example: '>>> randomstreet(0)',
      illustration: sketch((turtle) => {
        street.drawStreet(turtle, 0, street.generate({ seed: 7 }));
      }, []),
      free: { fr: 'la place des immeubles, un décor.', en: 'where the buildings stand, scenery.' },
    },
  },
};
