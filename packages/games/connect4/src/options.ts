import { option, type OptionTable, type Player } from '@nsi/core';
import { BOARD_SHAPE, isBoard, MAX_SIDE, type Board } from './board';
import { parseBoard } from './board-text';

/** What `init` takes. */
export interface Options {
  readonly rows?: number;
  readonly columns?: number;
  readonly connect?: number;
  readonly first?: Player;
  readonly board?: Board;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  rows: option.integer(
    { fr: 'Nombre de lignes', en: 'Rows' },
    { min: 1, max: MAX_SIDE, default: 6 },
  ),
  columns: option.integer(
    { fr: 'Nombre de colonnes', en: 'Columns' },
    { min: 1, max: MAX_SIDE, default: 7 },
  ),
  connect: option.integer(
    { fr: 'Pions à aligner', en: 'Discs in a winning line' },
    { min: 2, max: MAX_SIDE, default: 4 },
  ),
  first: option.oneOf(
    { fr: 'Joueur qui pose le premier pion', en: 'Who drops the first disc' },
    { values: [1, 2], default: 1 },
  ),
  board: {
    description: {
      fr: 'Position de départ, qui fixe la taille ; en texte, « / » sépare les lignes',
      en: 'A starting position, which sets the size; as text, "/" separates rows',
    },
    expected: BOARD_SHAPE,
    accepts: isBoard,
    parse: (text) => parseBoard(text.replaceAll('/', '\n')),
  },
};
