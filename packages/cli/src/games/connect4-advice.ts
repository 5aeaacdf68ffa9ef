// Loaded on demand, since it brings the solver and its book with it.
import { playerNames, type State } from '@nsi/connect4';
import { forecast, review, Solver, type Forecast, type ReviewedMove } from '@nsi/connect4/solver';
import type { Locale, Player, Save, Text } from '@nsi/core';
import { formatColumns } from '../columns';

const WORDS = {
  fr: {
    or: 'ou',
    name: (player: Player) => playerNames[player].fr,
    results: { win: 'victoire', draw: 'match nul', loss: 'défaite' },
    within: (moves: number) => ` en ${moves} coup${moves > 1 ? 's' : ''}`,
    advice: (columns: string) =>
      `Conseil : colonne ${columns}. Si les deux joueurs jouent ensuite au mieux :`,
    title: 'Analyse : le résultat pour le joueur, avec un jeu parfait, avant et après son coup',
    header: ['coup', 'joueur', 'colonne', 'avant', 'après', ''],
    mistake: (columns: string) => `← erreur ; le mieux : colonne ${columns}`,
    flawless: "Aucun coup n'a changé le résultat.",
    last: (number: number, name: string, column: number) =>
      `Le dernier coup à changer le résultat est le coup ${number} : ${name} en colonne ${column}.`,
  },
  en: {
    or: 'or',
    name: (player: Player) => playerNames[player].en,
    results: { win: 'win', draw: 'draw', loss: 'loss' },
    within: (moves: number) => ` in ${moves} move${moves > 1 ? 's' : ''}`,
    advice: (columns: string) => `Hint: column ${columns}. If both players then play their best:`,
    title: 'Review: the result for the player, with perfect play, before and after each move',
    header: ['move', 'player', 'column', 'before', 'after', ''],
    mistake: (columns: string) => `← mistake; best: column ${columns}`,
    flawless: 'No move changed the result.',
    last: (number: number, name: string, column: number) =>
      `The last move to change the result was move ${number}: ${name} in column ${column}.`,
  },
} satisfies Record<Locale, object>;

type Words = (typeof WORDS)[Locale];

const solver = new Solver();

function inBothLanguages(write: (words: Words) => string): Text {
  return { fr: write(WORDS.fr), en: write(WORDS.en) };
}

/** "3, 4 or 5", counted from 1. */
function listColumns(columns: readonly number[], { or }: Words): string {
  const list = columns.map((column) => column + 1).join(', ');
  return list.replace(/, (?=\d$)/, ` ${or} `);
}

function tellForecast({ result, moves }: Forecast, words: Words): string {
  return `${words.results[result]}${moves === null ? '' : words.within(moves)}`;
}

/** The best columns, then where each column leads. */
export function hint(state: State): Text {
  const open = solver
    .analyse(state)
    .flatMap((score, column) => (score === null ? [] : [{ column, score }]));
  const top = Math.max(...open.map(({ score }) => score));
  const best = open.filter(({ score }) => score === top).map(({ column }) => column);
  return inBothLanguages((words) => {
    const rows = open.map(({ column, score }) => [
      String(column + 1),
      tellForecast(forecast(state, score), words),
    ]);
    return `${words.advice(listColumns(best, words))}\n${formatColumns(rows)}`;
  });
}

function tellMove(move: ReviewedMove, index: number, words: Words): string[] {
  const { loss, draw, win } = words.results;
  const result = (score: number): string => [loss, draw, win][Math.sign(score) + 1];
  return [
    String(index + 1),
    words.name(move.player),
    String(move.column + 1),
    result(move.before),
    result(move.after),
    move.changedResult ? words.mistake(listColumns(move.bestMoves, words)) : '',
  ];
}

/** Every move with its effect on the result, then the one that settled the game. */
export function tellReview(save: Save): Text {
  const moves = review(save, solver);
  const last = moves.findLastIndex(({ changedResult }) => changedResult);
  return inBothLanguages((words) => {
    const rows = [words.header, ...moves.map((move, index) => tellMove(move, index, words))];
    const verdict =
      last === -1
        ? words.flawless
        : words.last(last + 1, words.name(moves[last].player), moves[last].column + 1);
    return [words.title, formatColumns(rows, [0, 2]), verdict].join('\n');
  });
}
