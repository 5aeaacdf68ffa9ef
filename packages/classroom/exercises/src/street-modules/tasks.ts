import * as engine from '@nsi/street';
import type { Drawing, Turtle } from '@nsi/turtle';
import { box } from '../shapes';
import { sketch } from '../street/picture';
import { judgeExtras } from '../street/strays';
import { STOREY, wallAt } from '../street/walls';
import {
  judgeBuilding,
  judgeFloor,
  judgeGround,
  judgeGroundFloor,
  judgeOrder,
  judgeVariety,
  judgeWall,
} from './building';
import { judgeDoor, judgeFrenchWindow, judgeWindow } from './openings';
import { moduleTask } from './readings';
import { judgeKinds, judgeLifts, judgeRoofAt } from './roof-levels';
import { judgeAnyRoof, judgeFlatRoof, judgeGable } from './roofs';

const PART = [
  'pen-not-lifted',
  'x-as-left-edge',
  'wrong-size',
  'wrong-colour',
  'right-only-at-zero',
] as const;

const RGB = [255, 165, 0] as const;
const DOOR = { colour: [165, 42, 42], top: 'square', place: 2 } as const;
const FLOOR = ['window', 'french-window', 'window'] as const;
const BUILDING = { colour: RGB, door: DOOR, floors: [FLOOR, FLOOR], roof: 'triangular' } as const;

/** The engine's roofs are of tile and slate. */
export function withBlackRoofs({ shapes }: Drawing): Drawing {
  const isRoof = (colour: string): boolean => ['#b24a34', '#373e4a'].includes(colour);
  return {
    shapes: shapes.map((one) => (isRoof(one.colour) ? { ...one, colour: '#000000' } : one)),
  };
}

const picture = (draw: (turtle: Turtle) => void, heights: number[]): Drawing =>
  withBlackRoofs(sketch(draw, heights));

const roof = (kind: engine.Roof): Drawing =>
  picture((turtle) => engine.drawRoof(turtle, 0, 0, 2, kind), [0, 60, 120]);

const sol = moduleTask({
  id: 'sol',
  points: 1,
  parameters: ['y_sol'],
  statement: {
    fr: 'Tracer le sol : un trait horizontal d’épaisseur 3, à l’ordonnée y_sol, assez long pour porter quatre immeubles.',
    en: 'Draw the ground: a horizontal line 3 thick, at height y_sol, long enough to carry four buildings.',
  },
  example: '>>> sol(0)',
  illustration: picture((turtle) => engine.drawGround(turtle, 0), []),
  judge: (scene, { y }) => judgeGround(scene, y),
  mistakes: PART,
});

const fenetre = moduleTask({
  id: 'fenetre',
  points: 1.5,
  parameters: ['x', 'y'],
  statement: {
    fr: 'Dessiner une fenêtre de 30 sur 30, centrée sur x, dans le niveau dont le plancher est à l’ordonnée y.',
    en: 'Draw a window of 30 by 30, centred on x, in the level whose floor is at height y.',
  },
  example: '>>> fenetre(0, 0)',
  illustration: picture((turtle) => engine.drawWindow(turtle, 0, 0), [0, 60]),
  free: {
    fr: 'sa hauteur au-dessus du plancher, de 0 à 30 ; sa couleur, des croisillons.',
    en: 'its height above the floor, from 0 to 30; its colour, glazing bars.',
  },
  judge: (scene, { x, y }) => judgeWindow(scene, x, y) ?? judgeExtras(scene),
  mistakes: PART,
});

const fenetreBalcon = moduleTask({
  id: 'fenetre_balcon',
  points: 2,
  parameters: ['x', 'y'],
  statement: {
    fr: 'Dessiner une porte-fenêtre large de 30 et haute de 50, centrée sur x et posée à l’ordonnée y, avec un balcon devant.',
    en: 'Draw a French window 30 wide and 50 high, centred on x and standing at height y, with a balcony in front.',
  },
  example: '>>> fenetre_balcon(0, 0)',
  illustration: picture((turtle) => engine.drawWindow(turtle, 0, 0, 'french-window'), [0, 50]),
  free: {
    fr: 'la forme du balcon, les couleurs.',
    en: 'the shape of the balcony, the colours.',
  },
  judge: (scene, { x, y }) => judgeFrenchWindow(scene, x, y) ?? judgeExtras(scene),
  mistakes: PART,
});

const porte = moduleTask({
  id: 'porte',
  points: 1.5,
  parameters: ['x', 'y', 'couleur'],
  statement: {
    fr: 'Dessiner une porte large de 30 et haute de 50, remplie de la couleur donnée, centrée sur x et posée à l’ordonnée y.',
    en: 'Draw a door 30 wide and 50 high, filled with the given colour, centred on x and standing at height y.',
  },
  example: '>>> porte(0, 0, "brown")',
  illustration: picture((turtle) => engine.drawDoor(turtle, 0, 0, DOOR), [0, 50]),
  free: {
    fr: 'une poignée ; un haut arrondi, jusqu’à 55, comme celui de porte2.',
    en: 'a handle; a round top, up to 55, like that of porte2.',
  },
  rounds: 2,
  judge: (scene, { x, y, wall }) => judgeDoor(scene, x, y, wall) ?? judgeExtras(scene),
  mistakes: PART,
});

const facade = moduleTask({
  id: 'facade',
  points: 1.5,
  parameters: ['x', 'y_sol', 'couleur', 'niveau'],
  statement: {
    fr: 'Dessiner le mur du niveau donné, sans porte ni fenêtre : un rectangle de 140 sur 60, centré sur x et rempli de la couleur donnée.',
    en: 'Draw the wall of the given level, with no door or window: a rectangle of 140 by 60, centred on x and filled with the given colour.',
  },
  example: '>>> facade(0, 0, "orange", 1)',
  illustration: {
    shapes: [...sketch(() => undefined, [0, 60, 120]).shapes, ...box([0, 90], 140, 60, '#ffa500')],
  },
  levels: [0, 1, 2, 3, 4],
  judge: (scene, { x, y, levels, wall }) =>
    judgeWall(scene, wallAt(x, y + levels * STOREY), wall) ?? judgeExtras(scene),
  mistakes: PART,
});

const toit1 = moduleTask({
  id: 'toit1',
  points: 2,
  parameters: ['x', 'y_sol', 'niveau'],
  statement: {
    fr: 'Dessiner un toit noir en triangle, large de 160 et haut de 40, centré sur x. Il prend la place du niveau donné : au niveau 1, il couvre le rez-de-chaussée.',
    en: 'Draw a black triangular roof, 160 wide and 40 high, centred on x. It takes the place of the given level: at level 1, it covers the ground floor.',
  },
  example: '>>> toit1(0, 0, 2)',
  illustration: roof('triangular'),
  levels: [0, 1, 2, 3, 4],
  judge: (scene, plan) => judgeRoofAt(judgeGable, scene, plan),
  judgeAll: judgeLifts,
  mistakes: [...PART, 'roof-level'],
});

const toit2 = moduleTask({
  id: 'toit2',
  points: 1.5,
  parameters: ['x', 'y_sol', 'niveau'],
  statement: {
    fr: 'Dessiner un toit plat d’épaisseur 10, large de 140 à 170 et centré sur x, à la même hauteur que toit1.',
    en: 'Draw a flat roof 10 thick and 140 to 170 wide, centred on x, at the same height as toit1.',
  },
  example: '>>> toit2(0, 0, 2)',
  illustration: roof('flat'),
  free: {
    fr: 'un rectangle ou un trait épais, enfoncé de 5 au plus dans le mur ; sa couleur.',
    en: 'a rectangle or a thick line, sunk into the wall by up to 5; its colour.',
  },
  levels: [0, 1, 2, 3, 4],
  judge: (scene, plan) => judgeRoofAt(judgeFlatRoof, scene, plan),
  judgeAll: judgeLifts,
  mistakes: [...PART, 'roof-level'],
});

const etage = moduleTask({
  id: 'etage',
  points: 2.5,
  stage: 2,
  parameters: ['x', 'y_sol', 'couleur', 'niveau'],
  statement: {
    fr: 'Dessiner l’étage du niveau donné : son mur, puis trois ouvertures qui ne se chevauchent pas. Chacune est une fenêtre ou une porte-fenêtre à balcon.',
    en: 'Draw the floor of the given level: its wall, then three openings that do not overlap. Each is a window or a French window with a balcony.',
  },
  example: '>>> etage(0, 0, "orange", 1)',
  illustration: picture((turtle) => engine.drawFloor(turtle, 0, 0, 1, RGB, FLOOR), [0, 60, 120]),
  free: {
    fr: 'l’écart entre les ouvertures ; leur sorte, tirée au hasard ou non.',
    en: 'the spacing of the openings; their kind, random or not.',
  },
  levels: [1, 2, 3, 4],
  judge: (scene, { x, y, levels, wall }) =>
    judgeFloor(scene, wallAt(x, y + levels * STOREY), wall) ?? judgeExtras(scene),
  mistakes: ['drawn-too-early', ...PART, 'opening-count'],
});

const rdc = moduleTask({
  id: 'rdc',
  points: 2.5,
  stage: 2,
  parameters: ['x', 'y_sol', 'c_facade', 'c_porte'],
  statement: {
    fr: 'Dessiner le rez-de-chaussée : son mur, de couleur c_facade, puis une porte de couleur c_porte et deux fenêtres, dans un ordre tiré au hasard.',
    en: 'Draw the ground floor: its wall, of colour c_facade, then a door of colour c_porte and two windows, in a random order.',
  },
  example: '>>> rdc(0, 0, "orange", "brown")',
  illustration: picture((turtle) => engine.drawGroundFloor(turtle, 0, 0, RGB, DOOR), [0, 60]),
  rounds: 4,
  judge: (scene, { x, y, wall, door }) =>
    judgeGroundFloor(scene, wallAt(x, y), wall, door) ?? judgeExtras(scene, y),
  judgeAll: judgeOrder,
  mistakes: ['drawn-too-early', 'door-not-random', ...PART, 'opening-count'],
});

const toit = moduleTask({
  id: 'toit',
  points: 1,
  stage: 2,
  parameters: ['x', 'y_sol', 'niveau'],
  statement: {
    fr: 'Dessiner l’un des deux toits, tiré au hasard.',
    en: 'Draw one of the two roofs, chosen at random.',
  },
  example: '>>> toit(0, 0, 2)',
  illustration: roof('triangular'),
  levels: [0, 1, 2, 3, 4],
  judge: (scene, plan) => judgeRoofAt(judgeAnyRoof, scene, plan),
  judgeAll: judgeKinds,
  mistakes: ['not-random', ...PART, 'roof-level'],
});

const immeuble = moduleTask({
  id: 'immeuble',
  points: 3,
  stage: 3,
  parameters: ['x', 'y_sol'],
  statement: {
    fr: 'Dessiner un immeuble entier : un rez-de-chaussée, de 0 à 4 étages, et un toit posé sur le dernier niveau. Le nombre d’étages et la couleur, la même pour tous les murs, sont tirés au hasard.',
    en: 'Draw a whole building: a ground floor, 0 to 4 floors, and a roof on top of the last level. The number of floors and the colour, which all the walls share, are drawn at random.',
  },
  example: '>>> immeuble(0, 0)',
  illustration: picture((turtle) => engine.drawBuilding(turtle, 0, 0, BUILDING), [0, 60, 180]),
  free: { fr: 'la couleur de la porte.', en: 'the colour of the door.' },
  rounds: 8,
  judge: (scene, { x, y }) => judgeBuilding(scene, x, y) ?? judgeExtras(scene, y),
  judgeAll: judgeVariety,
  mistakes: ['not-random', 'floor-count', ...PART, 'roof-level'],
});

export const tasks = [
  sol,
  fenetre,
  fenetreBalcon,
  porte,
  facade,
  toit1,
  toit2,
  etage,
  rdc,
  toit,
  immeuble,
];
