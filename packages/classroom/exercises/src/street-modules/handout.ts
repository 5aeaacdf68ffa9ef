import * as street from '@nsi/street';
import type { Drawing, Turtle } from '@nsi/turtle';
import type { Handout } from '../handout';
import { box } from '../shapes';
import { sketch } from '../street/handout';
import given from './given.py';

const RGB = [255, 165, 0] as const;
const DOOR = { colour: [165, 42, 42], top: 'square', place: 2 } as const;
const FLOOR = ['window', 'french-window', 'window'] as const;
const BUILDING = { colour: RGB, door: DOOR, floors: [FLOOR, FLOOR], roof: 'triangular' } as const;

/** The engine's roofs are of tile and slate. */
function withBlackRoofs({ shapes }: Drawing): Drawing {
  const isRoof = (colour: string): boolean => ['#b24a34', '#373e4a'].includes(colour);
  return {
    shapes: shapes.map((one) => (isRoof(one.colour) ? { ...one, colour: '#000000' } : one)),
  };
}

const picture = (draw: (turtle: Turtle) => void, heights: number[]): Drawing =>
  withBlackRoofs(sketch(draw, heights));

const roof = (kind: street.Roof): Drawing =>
  picture((turtle) => street.drawRoof(turtle, 0, 0, 2, kind), [0, 60, 120]);

export const handout: Handout = {
  given,
  illustration: withBlackRoofs(street.toDrawing(street.generate({ seed: 42, bonus: true }))),
  free: [
    {
      fr: 'Les fichiers : un seul, ou un par fonction, avec des lignes comme « from trait import trait ».',
      en: 'The files: a single one, or one for each function, with lines such as "from trait import trait".',
    },
    {
      fr: 'Les contours : leur couleur, leur épaisseur, ou aucun contour.',
      en: 'The outlines: their colour, their thickness, or none at all.',
    },
    {
      fr: 'Le niveau d’un toit : il peut aussi désigner le niveau que le toit couvre, si les deux toits font de même.',
      en: 'The level of a roof: it may also mean the level that the roof covers, if both roofs agree.',
    },
  ],
  tasks: {
    sol: {
      example: '>>> sol(0)',
      illustration: picture((turtle) => street.drawGround(turtle, 0), []),
    },
    fenetre: {
      example: '>>> fenetre(0, 0)',
      illustration: picture((turtle) => street.drawWindow(turtle, 0, 0), [0, 60]),
      free: {
        fr: 'sa hauteur au-dessus du plancher, de 0 à 30 ; sa couleur, des croisillons.',
        en: 'its height above the floor, from 0 to 30; its colour, glazing bars.',
      },
    },
    fenetre_balcon: {
      example: '>>> fenetre_balcon(0, 0)',
      illustration: picture((turtle) => street.drawWindow(turtle, 0, 0, 'french-window'), [0, 50]),
      free: {
        fr: 'la forme du balcon, les couleurs.',
        en: 'the shape of the balcony, the colours.',
      },
    },
    porte: {
      example: '>>> porte(0, 0, "brown")',
      illustration: picture((turtle) => street.drawDoor(turtle, 0, 0, DOOR), [0, 50]),
      free: {
        fr: 'une poignée ; un haut arrondi, jusqu’à 55, comme celui de porte2.',
        en: 'a handle; a round top, up to 55, like that of porte2.',
      },
    },
    facade: {
      example: '>>> facade(0, 0, "orange", 1)',
      illustration: {
        shapes: [
          ...sketch(() => undefined, [0, 60, 120]).shapes,
          ...box([0, 90], 140, 60, '#ffa500'),
        ],
      },
    },
    toit1: { example: '>>> toit1(0, 0, 2)', illustration: roof('triangular') },
    toit2: {
      example: '>>> toit2(0, 0, 2)',
      illustration: roof('flat'),
      free: {
        fr: 'un rectangle ou un trait épais, enfoncé de 5 au plus dans le mur ; sa couleur.',
        en: 'a rectangle or a thick line, sunk into the wall by up to 5; its colour.',
      },
    },
    etage: {
      example: '>>> etage(0, 0, "orange", 1)',
      illustration: picture(
        (turtle) => street.drawFloor(turtle, 0, 0, 1, RGB, FLOOR),
        [0, 60, 120],
      ),
      free: {
        fr: 'l’écart entre les ouvertures ; leur sorte, tirée au hasard ou non.',
        en: 'the spacing of the openings; their kind, random or not.',
      },
    },
    rdc: {
      example: '>>> rdc(0, 0, "orange", "brown")',
      illustration: picture((turtle) => street.drawGroundFloor(turtle, 0, 0, RGB, DOOR), [0, 60]),
    },
    toit: { example: '>>> toit(0, 0, 2)', illustration: roof('triangular') },
    immeuble: {
      example: '>>> immeuble(0, 0)',
      illustration: picture((turtle) => street.drawBuilding(turtle, 0, 0, BUILDING), [0, 60, 180]),
      free: { fr: 'la couleur de la porte.', en: 'the colour of the door.' },
    },
  },
};
