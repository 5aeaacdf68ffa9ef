import { Match } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { picture } from '@nsi/tetris/picture';
import { closeUp, type Demo } from '../shared/demo';
import { locale } from '../shared/language';

const STACK = 'J......... J.......OO JJS...ZZOO LLSS..TZZI OOLS.TTTJI OOLZZ.SSJI IIIIZZ.JJI';

export const demo: Demo = {
  rank: 1,
  colour: '#7a35c2',
  pitch: {
    fr: 'Complétez des lignes, ou regardez le robot le faire.',
    en: 'Clear lines, or watch the bot do it.',
  },
  cover() {
    const board = tetris.parseBoard(STACK.replaceAll(' ', '\n'));
    const match = new Match(tetris, { board, queue: 'TI' });
    for (let tick = 0; tick < 24; tick++) match.play(['softDrop']);
    return closeUp(picture(match.view(), { locale }), [0, 180, 384, 274]);
  },
  settings: {
    rules: [
      { fr: 'Règles', en: 'Rules' },
      {
        classroom: { fr: "De la classe (sujet d'examen)", en: 'Classroom (the exam)' },
        guideline: { fr: 'Modernes (réserve, score, niveaux)', en: 'Modern (hold, score, levels)' },
      },
    ],
  },
  overrides: { queue: ['seed'] },
  spell: { board: (board: tetris.Board) => tetris.formatBoard(board).replaceAll('\n', '/') },
  sounds: {
    'piece-rotated': 'tick',
    'piece-held': 'hop',
    'piece-locked': 'thud',
    'lines-cleared': 'good',
    'level-reached': 'fanfare',
  },
};
