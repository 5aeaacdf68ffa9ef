import { fromMoves, type Board } from '@nsi/connect4';
import { picture } from '@nsi/connect4/picture';
import { closeUp, type Demo } from '../shared/demo';
import { hints } from './hints/hints';

export const demo: Demo = {
  ...hints,
  rank: 0,
  pitch: {
    fr: 'Alignez quatre pions, à deux ou contre un robot parfait.',
    en: 'Line up four discs against a friend or a perfect bot.',
  },
  cover: () => closeUp(picture(fromMoves('4453355246632')), [0, 50, 530, 496]),
  settings: {
    columns: [{ fr: 'Colonnes', en: 'Columns' }, [5, 6, 7, 8, 9]],
    rows: [{ fr: 'Lignes', en: 'Rows' }, [4, 5, 6, 7, 8]],
    connect: [{ fr: 'Pions à aligner', en: 'Discs in a line' }, [3, 4, 5]],
  },
  overrides: { board: ['rows', 'columns'] },
  spell: {
    board: (board: Board) => board.map((row) => row.map((disc) => 'xRJ'[disc]).join('')).join('/'),
  },
  help: {
    fr: "Chacun à son tour lâche un pion dans une colonne ; le premier qui en aligne assez gagne. Sur la grille 7 × 6, à quatre pions, les conseils donnent l'issue exacte de chaque coup.",
    en: 'Take turns to drop a disc in a column; the first to line up enough wins. On the 7 × 6 board, with four in a line, hints give the exact result of each move.',
  },
  keys: [['1–9', { fr: 'jouer une colonne', en: 'play a column' }]],
};
