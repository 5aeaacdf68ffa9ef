import * as engine from '@nsi/street';
import { parseColour } from '@nsi/turtle';
import { judgeGround, judgeRoof } from './bands';
import { judgeDoor, judgeWindow } from './openings';
import { sketch } from './picture';
import { judgeDoorPlaces, judgeStreet, judgeVariety } from './row';
import { judgeExtras } from './strays';
import { streetTask } from './street-task';
import { judgeFacade, judgeFloor, judgeGroundFloor, STOREY, wallAt } from './walls';

const PART = [
  'heading-not-reset',
  'pen-not-lifted',
  'x-as-left-edge',
  'wrong-size',
  'right-only-at-zero',
] as const;
const BUILT = [
  'no-colormode',
  'pen-not-lifted',
  'drawn-too-early',
  'x-as-left-edge',
  'wrong-size',
  'wrong-colour',
] as const;

const RGB = [240, 170, 90] as const;
const DOOR = { colour: [122, 78, 45], top: 'square', place: 2 } as const;
const FLOOR = ['window', 'window', 'window'] as const;
const BUILDING = { colour: RGB, door: DOOR, floors: [FLOOR, FLOOR], roof: 'flat' } as const;

const SPACING = { fr: 'l’écart entre les fenêtres.', en: 'the spacing of the windows.' };

const sol = streetTask({
  id: 'sol',
  points: 1,
  parameters: ['y_sol'],
  statement: {
    fr: 'Tracer le sol : un trait horizontal d’épaisseur 3, à l’ordonnée y_sol, assez long pour porter quatre immeubles.',
    en: 'Draw the ground: a horizontal line 3 thick, at height y_sol, long enough to carry four buildings.',
  },
  example: '>>> sol(0)',
  illustration: sketch((turtle) => engine.drawGround(turtle, 0), []),
  judge: (scene, { y }) => judgeGround(scene, y),
  mistakes: PART,
});

const porte = streetTask({
  id: 'porte',
  points: 1.5,
  parameters: ['x', 'y_sol'],
  statement: {
    fr: 'Dessiner une porte large de 30 et haute de 50, centrée sur x et posée à l’ordonnée y_sol.',
    en: 'Draw a door 30 wide and 50 high, centred on x and standing at height y_sol.',
  },
  example: '>>> porte(0, 0)',
  illustration: sketch((turtle) => engine.drawDoor(turtle, 0, 0), [0, 50]),
  free: { fr: 'sa couleur, une poignée.', en: 'its colour, a handle.' },
  judge: (scene, { x, y }) => judgeDoor(scene, x, y) ?? judgeExtras(scene),
  mistakes: PART,
});

const fenetre = streetTask({
  id: 'fenetre',
  points: 1.5,
  parameters: ['x', 'y'],
  statement: {
    fr: 'Dessiner une fenêtre de 30 sur 30, centrée sur x, dans le niveau dont le plancher est à l’ordonnée y. Sa hauteur au-dessus du plancher est libre, tant qu’elle tient dans le niveau.',
    en: 'Draw a window of 30 by 30, centred on x, in the level whose floor is at height y. How far above the floor is up to you, as long as it fits in the level.',
  },
  example: '>>> fenetre(0, 0)',
  illustration: sketch((turtle) => engine.drawWindow(turtle, 0, 0), [0, 60]),
  free: { fr: 'sa couleur, des croisillons.', en: 'its colour, glazing bars.' },
  judge: (scene, { x, y }) => judgeWindow(scene, x, y) ?? judgeExtras(scene),
  mistakes: PART,
});

const toit = streetTask({
  id: 'toit',
  points: 2,
  parameters: ['x', 'y_sol', 'niveau'],
  statement: {
    fr: 'Dessiner un toit plat d’épaisseur 10, centré sur x et au moins aussi large que l’immeuble. Il prend la place du niveau donné : au niveau 1, il couvre le rez-de-chaussée.',
    en: 'Draw a flat roof 10 thick, centred on x and at least as wide as the building. It takes the place of the given level: at level 1, it covers the ground floor.',
  },
  example: '>>> toit(0, 0, 2)',
  illustration: sketch((turtle) => engine.drawRoof(turtle, 0, 0, 2), [0, 60, 120]),
  free: {
    fr: 'un rectangle ou un trait épais ; de combien il dépasse.',
    en: 'a rectangle or a thick line; its overhang.',
  },
  offsets: [0, 1],
  levels: [1, 2, 5],
  judge: (scene, { x, y, levels }) =>
    judgeRoof(scene, x, y + levels * STOREY) ?? judgeExtras(scene),
  mistakes: [...PART, 'roof-level'],
});

const etage = streetTask({
  id: 'etage',
  points: 3,
  stage: 2,
  parameters: ['x', 'y_sol', 'niveau', 'r', 'v', 'b'],
  statement: {
    fr: 'Dessiner l’étage du niveau donné : un mur de couleur (r, v, b), centré sur x, et ses trois fenêtres, qui ne se chevauchent pas.',
    en: 'Draw the floor of the given level: a wall of colour (r, v, b), centred on x, and its three windows, which do not overlap.',
  },
  example: `>>> etage(0, 0, 1, ${RGB.join(', ')})`,
  illustration: sketch((turtle) => engine.drawFloor(turtle, 0, 0, 1, RGB), [0, 60, 120]),
  free: SPACING,
  levels: [1, 2, 4],
  judge: (scene, { x, y, levels, rgb }) =>
    judgeFloor(scene, wallAt(x, y + levels * STOREY), parseColour(rgb, 255)) ?? judgeExtras(scene),
  mistakes: [...BUILT, 'right-only-at-zero', 'opening-count'],
});

const rdc = streetTask({
  id: 'rdc',
  points: 3,
  stage: 2,
  parameters: ['x', 'y_sol'],
  statement: {
    fr: 'Dessiner le rez-de-chaussée, centré sur x : un mur, une porte et deux fenêtres. La place de la porte parmi les trois ouvertures est tirée au hasard. La couleur du mur est libre.',
    en: 'Draw the ground floor, centred on x: a wall, a door and two windows. Which of the three openings is the door is drawn at random. The colour of the wall is up to you.',
  },
  example: '>>> rdc(0, 0)',
  illustration: sketch((turtle) => engine.drawGroundFloor(turtle, 0, 0, RGB, DOOR), [0, 60]),
  rounds: 4,
  judge: (scene, { x, y }) => judgeGroundFloor(scene, wallAt(x, y)) ?? judgeExtras(scene, y),
  judgeAll: judgeDoorPlaces,
  mistakes: [...BUILT, 'door-not-random', 'right-only-at-zero', 'opening-count'],
});

const facade = streetTask({
  id: 'facade',
  points: 2.5,
  stage: 3,
  parameters: ['x', 'y_sol', 'nbre_etages', 'r', 'v', 'b'],
  statement: {
    fr: 'Dessiner le rez-de-chaussée puis, au-dessus, nbre_etages étages de couleur (r, v, b).',
    en: 'Draw the ground floor and, above it, nbre_etages floors of colour (r, v, b).',
  },
  example: `>>> facade(0, 0, 2, ${RGB.join(', ')})`,
  illustration: sketch((turtle) => engine.drawFacade(turtle, 0, 0, BUILDING), [0, 60, 180]),
  free: { fr: 'un trait entre deux niveaux, ou non.', en: 'a line between levels, or none.' },
  offsets: [1, 0],
  levels: [1, 2, 5, 3],
  judge: (scene, { x, y, levels, rgb }) =>
    judgeFacade(scene, wallAt(x, y, levels), parseColour(rgb, 255)) ?? judgeExtras(scene, y),
  mistakes: [...BUILT, 'right-only-at-zero', 'floor-count'],
});

const immeuble = streetTask({
  id: 'immeuble',
  points: 2.5,
  stage: 3,
  parameters: ['x', 'y_sol', 'nbre_etages', 'r', 'v', 'b'],
  statement: {
    fr: 'Dessiner un immeuble entier : sa façade, et son toit posé sur le dernier niveau.',
    en: 'Draw a whole building: its front, and its roof on top of the last level.',
  },
  example: `>>> immeuble(0, 0, 2, ${RGB.join(', ')})`,
  illustration: sketch((turtle) => engine.drawBuilding(turtle, 0, 0, BUILDING), [0, 60, 180]),
  offsets: [1, 0],
  levels: [1, 2, 5, 3],
  judge: (scene, { x, y, levels, rgb }) =>
    judgeFacade(scene, wallAt(x, y, levels), parseColour(rgb, 255)) ??
    judgeRoof(scene, x, y + levels * STOREY) ??
    judgeExtras(scene, y),
  mistakes: [...BUILT, 'right-only-at-zero', 'floor-count', 'roof-level'],
});

const randomstreet = streetTask({
  id: 'randomstreet',
  points: 3,
  stage: 3,
  parameters: ['y_sol'],
  statement: {
    fr: 'Dessiner le sol et quatre immeubles qui ne se chevauchent pas. Pour chacun, tirer au hasard une couleur et un nombre d’étages, de 0 à 4.',
    en: 'Draw the ground and four buildings that do not overlap. For each, draw at random a colour and a number of floors, from 0 to 4.',
  },
  example: '>>> randomstreet(0)',
  illustration: sketch((turtle) => {
    engine.drawStreet(turtle, 0, engine.generate({ seed: 7 }));
  }, []),
  free: { fr: 'la place des immeubles, un décor.', en: 'where the buildings stand, scenery.' },
  rounds: 2,
  judge: (scene, { y }) => judgeStreet(scene, y),
  judgeAll: judgeVariety,
  mistakes: [
    'no-colormode',
    'pen-not-lifted',
    'not-random',
    'buildings-overlap',
    'floor-count',
    'right-only-at-zero',
    'building-count',
  ],
});

export const tasks = [sol, porte, fenetre, toit, etage, rdc, facade, immeuble, randomstreet];
