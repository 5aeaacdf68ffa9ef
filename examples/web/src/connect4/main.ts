import * as connect4 from '@nsi/connect4';
import { button } from '../shared/button';
import { redraw } from '../shared/dom';
import { onKeys } from '../shared/keyboard';
import { locale, t } from '../shared/language';
import { recall, remember } from '../shared/memory';
import { HUMAN, LEVELS, menu, numbers, PERFECT_BOT, RANDOM_BOT } from '../shared/menu';
import { report, type Help } from '../shared/page';
import { stage } from '../shared/stage';
import { playTurns } from '../shared/turn-based';
import { ask, stopThinking } from './ask';
import { drawBoard } from './board';
import { showHints } from './hints';

const PLAYERS = { human: HUMAN, random: RANDOM_BOT, ...LEVELS, perfect: PERFECT_BOT };
const seats = {
  1: menu('player1', connect4.playerNames[1], PLAYERS),
  2: menu('player2', connect4.playerNames[2], PLAYERS, 'medium'),
};
const hintButton = button('hint', { fr: 'Conseils', en: 'Hints' }, toggleHints);
let wantsHints = recall('hints') === true;

const game = playTurns(connect4, {
  menus: [
    seats[1],
    seats[2],
    menu('columns', { fr: 'Colonnes', en: 'Columns' }, numbers(5, 6, 7, 8, 9), '7'),
    menu('rows', { fr: 'Lignes', en: 'Rows' }, numbers(4, 5, 6, 7, 8), '6'),
    menu('connect', { fr: 'Pions à aligner', en: 'Discs in a line' }, numbers(3, 4, 5), '4'),
  ],
  overrides: { board: ['rows', 'columns'] },
  spell: {
    board: (board) => board.map((row) => row.map((disc) => 'xRJ'[disc]).join('')).join('/'),
  },
  sounds: { 'disc-dropped': 'tap', 'game-won': 'fanfare', 'game-drawn': 'bad' },
  told: ['disc-dropped'],
  bots: {
    seats,
    choose: (player, seed): Promise<number> =>
      ask('move', game.match.state, seats[player].value as 'easy', seed),
  },
  draw,
  prompt,
  help,
});

function draw(events: readonly connect4.Event[]): void {
  const { match, isHumanTurn } = game;
  const input = { drop: isHumanTurn ? drop : undefined, isFalling: events.length > 0 };
  redraw(stage, drawBoard(match.view(), input));
  hintButton.ariaPressed = String(wantsHints);
  stopThinking();
  if (wantsHints && isHumanTurn) showHints(match.state).catch(giveUpHints);
}

function prompt(): string {
  const { outcome, state } = game.match;
  const name = t(connect4.playerNames[state.turn]);
  if (outcome?.winner) {
    return connect4.narrate({ type: 'game-won', player: outcome.winner, cells: [] }, locale);
  }
  if (outcome) return connect4.narrate({ type: 'game-drawn' }, locale);
  if (game.isHumanTurn) return t({ fr: `À ${name} de jouer.`, en: `${name} to play.` });
  return t({ fr: `${name} réfléchit…`, en: `${name} is thinking…` });
}

function drop(column: number): void {
  if (column < game.match.state.board[0].length) game.play(column);
}

function toggleHints(): void {
  wantsHints = !wantsHints;
  remember('hints', wantsHints);
  game.refresh();
}

function giveUpHints(error: unknown): void {
  report(error);
  toggleHints();
}

function moveFocus(step: number): void {
  const columns = [...stage.querySelectorAll('button')];
  const index = columns.findIndex((column) => column === document.activeElement);
  columns.at(index < 0 ? columns.length >> 1 : (index + step) % columns.length)?.focus();
}

function help(): Help {
  const { board, connect } = game.match.view();
  return {
    help: {
      fr: `Chacun à son tour lâche un pion dans une colonne ; le premier qui en aligne ${connect} gagne. Sur la grille 7 × 6, à quatre pions, les conseils donnent l'issue exacte de chaque coup.`,
      en: `Take turns to drop a disc in a column; the first to line up ${connect} wins. On the 7 × 6 board, with four in a line, hints give the exact result of each move.`,
    },
    keys: [
      [`1–${Math.min(board[0].length, 9)}`, { fr: 'jouer une colonne', en: 'play a column' }],
      [
        { fr: '← → Entrée', en: '← → Enter' },
        { fr: 'choisir, jouer', en: 'choose, play' },
      ],
      ['H', { fr: 'conseils', en: 'hints' }],
    ],
  };
}

onKeys({ arrowleft: () => moveFocus(-1), arrowright: () => moveFocus(1), h: toggleHints });
for (let column = 0; column < 9; column++) onKeys({ [column + 1]: () => drop(column) });

game.open(hintButton);
