import { option } from '@nsi/core';
import * as street from '@nsi/street';
import { playFilm } from '../shared/film';
import { menu, NO, numbers, YES } from '../shared/menu';
import { shots } from './shots';

/** The package goes much further, but a screen would show only specks. */
const BUILDINGS = { min: 1, max: 30 };

playFilm<street.Options>(
  { id: 'street', title: street.title },
  {
    table: {
      ...street.options,
      buildings: option.integer(street.options.buildings.description, BUILDINGS),
    },
    menus: [
      menu('buildings', { fr: 'Immeubles', en: 'Buildings' }, numbers(1, 2, 3, 4, 6, 8), '4'),
      menu('bonus', { fr: 'Balcons et toits', en: 'Balconies, roofs' }, { false: NO, true: YES }),
    ],
    shots,
    toSvg: (options) => street.toSvg(street.generate(options)),
    another: { fr: 'Nouvelle rue', en: 'New street' },
    help: {
      fr: 'Le hasard choisit la couleur, les étages et la place de la porte. La tortue dessine ensuite, une fonction par élément : façade, porte, fenêtre, toit. Votre prénom peut servir de graine.',
      en: 'Chance picks the colour, the floors and the place of the door. Then the turtle draws, with one function for each part: facade, door, window, roof. Your name can be the seed.',
    },
  },
);
