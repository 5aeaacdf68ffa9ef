import { seatBots } from '@nsi/core';
import * as tetris from '@nsi/tetris';
import { bcts } from '@nsi/tetris/bots';
import { SPACE } from '../shared/keyboard';
import { locale, t } from '../shared/language';
import { menu, soloMenu } from '../shared/menu';
import type { PadKey } from '../shared/pad';
import { playLive } from '../shared/real-time';
import { wellScene } from './well';

const RULES = {
  classroom: { fr: "De la classe (sujet d'examen)", en: 'Classroom (the exam)' },
  guideline: { fr: 'Modernes (réserve, score, niveaux)', en: 'Modern (hold, score, levels)' },
};
const MOVES: PadKey<tetris.Key>[] = [
  ['left', 'left', { fr: 'Gauche', en: 'Left' }],
  ['softDrop', 'down', { fr: 'Descendre', en: 'Soft drop' }],
  ['right', 'right', { fr: 'Droite', en: 'Right' }],
];
const ACTIONS: PadKey<tetris.Key>[] = [
  ['hold', 'swap', { fr: 'Réserve', en: 'Hold' }],
  ['rotate', 'turn', { fr: 'Tourner', en: 'Rotate' }],
  ['hardDrop', 'drop', { fr: 'Lâcher', en: 'Hard drop' }],
];
const player = soloMenu();

playLive<typeof tetris, tetris.Key>(tetris, {
  menus: [menu('rules', { fr: 'Règles', en: 'Rules' }, RULES), player],
  overrides: { queue: ['seed'] },
  spell: {
    board: (board) => board.map((row) => row.map((cell) => cell ?? '.').join('')).join('/'),
  },
  keyboard: {
    arrowleft: 'left',
    arrowright: 'right',
    arrowdown: 'softDrop',
    arrowup: 'rotate',
    ' ': 'hardDrop',
    x: 'rotateBack',
    c: 'hold',
  },
  pad: ({ state }) => [MOVES, state.rules === 'guideline' ? ACTIONS : ACTIONS.slice(1)],
  controller(match, seed) {
    const askBot = seatBots(tetris, { 1: bcts }, seed);
    return (held) => (player.value === 'human' ? held : askBot(match.state));
  },
  // Where a hard drop locks, the bot lays pieces too fast for the eye.
  slowMotion: ({ state }) => (player.value === 'bot' && state.rules === 'guideline' ? 3 : 1),
  scene: wellScene,
  sounds: {
    'piece-rotated': 'tick',
    'piece-held': 'hop',
    'piece-locked': 'thud',
    'lines-cleared': 'good',
    'level-reached': 'fanfare',
    'game-won': 'fanfare',
    'game-lost': 'defeat',
  },
  told: ['lines-cleared', 'points-scored', 'level-reached'],
  standing({ outcome, lines }) {
    const reason = outcome?.reason;
    const last: tetris.Event | undefined =
      reason && (reason === 'queue-empty' ? { type: 'game-won' } : { type: 'game-lost', reason });
    const ending = last ? tetris.narrate(last, locale) : '';
    return `${ending} ${t({ fr: `Lignes : ${lines}.`, en: `Lines: ${lines}.` })}`;
  },
  help: {
    fr: "Une ligne complète disparaît. Avec les règles de la classe, chaque appui déplace la pièce d'une case, et une pièce lâchée peut encore glisser un instant.",
    en: 'A full line is cleared. Under the classroom rules, each press moves the piece one cell, and a dropped piece can still slide for a moment.',
  },
  keys: [
    ['← ↓ →', { fr: 'déplacer', en: 'move' }],
    ['↑', { fr: 'tourner', en: 'rotate' }],
    [SPACE, { fr: 'lâcher', en: 'hard drop' }],
    [
      'X C',
      { fr: 'sens inverse, réserve (règles modernes)', en: 'turn back, hold (modern rules)' },
    ],
  ],
});
