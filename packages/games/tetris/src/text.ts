import { badState, localise, type Locale } from '@nsi/core';
import { createGrid, overlay, type Grid } from '@nsi/grid';
import { COLUMNS } from './board';
import type { Clear } from './score';
import { SHAPES, type Kind, type Tetromino } from './shape';
import type { Event, View } from './state';

const WORDS = {
  fr: {
    labels: { score: 'Score', level: 'Niveau', lines: 'Lignes', pieces: 'Pièces' },
    next: 'À suivre',
    hold: 'Réserve',
    spawned: (kind: Kind) => `Nouvelle pièce : ${kind}.`,
    moved: { left: 'La pièce va à gauche.', right: 'La pièce va à droite.' },
    rotated: 'La pièce tourne.',
    dropped: (rows: number) => `La pièce chute de ${plural(rows, 'case')}.`,
    held: (kind: Kind) => `La pièce ${kind} passe en réserve.`,
    locked: (kind: Kind) => `La pièce ${kind} est posée.`,
    cleared: (rows: number) => (rows === 1 ? '1 ligne effacée.' : `${rows} lignes effacées.`),
    clears: ['', 'simple', 'double', 'triple', 'Tetris'],
    backToBack: 'enchaînement',
    perfect: 'grille vidée',
    level: (level: number) => `Niveau ${level} !`,
    'block-out': "Perdu : la nouvelle pièce n'a plus de place.",
    'lock-out': "Perdu : la pièce s'est posée au-dessus de la grille.",
    'queue-empty': "Gagné : il n'y a plus de pièce à venir !",
  },
  en: {
    labels: { score: 'Score', level: 'Level', lines: 'Lines', pieces: 'Pieces' },
    next: 'Next',
    hold: 'Hold',
    spawned: (kind: Kind) => `New piece: ${kind}.`,
    moved: { left: 'The piece moves left.', right: 'The piece moves right.' },
    rotated: 'The piece turns.',
    dropped: (rows: number) => `The piece drops ${plural(rows, 'row')}.`,
    held: (kind: Kind) => `The ${kind} is held.`,
    locked: (kind: Kind) => `The ${kind} locks.`,
    cleared: (rows: number) => `${plural(rows, 'line')} cleared.`,
    clears: ['', 'single', 'double', 'triple', 'Tetris'],
    backToBack: 'back-to-back',
    perfect: 'perfect clear',
    level: (level: number) => `Level ${level}!`,
    'block-out': 'Game over: the new piece has no room.',
    'lock-out': 'Game over: the piece locked above the grid.',
    'queue-empty': 'You win: no piece is left to come!',
  },
};

type Words = (typeof WORDS)[Locale];

const SPINS = { none: '', mini: 'mini T-spin', full: 'T-spin' };
/** Enough to show a piece as it spawns. */
const ROWS_ABOVE = 2;

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count > 1 ? 's' : ''}`;
}

/** The grid with its figures beside it. A block is its letter twice, and the ghost is `::`. */
export function toText(view: View, locale?: Locale): string {
  if (!(view as Partial<View> | null | undefined)?.board) throw badState(view, 'view');
  const words = localise(WORDS, locale);
  const isModern = view.rules === 'guideline';
  const names = isModern ? (['score', 'level', 'lines'] as const) : (['lines', 'pieces'] as const);
  const figures = names.map((name) => `${words.labels[name].padEnd(7)}${view[name]}`);
  const hold = ['', words.hold, ...(view.hold ? drawShape(view.hold) : [])];
  const next = [words.next, ...view.next.flatMap((kind) => [...drawShape(kind), ''])];
  const panels = isModern ? [next, [...figures, ...hold]] : [figures];

  const lines = drawWell(view).map((line, index) => {
    const beside = panels.map((panel) => (panel[index - ROWS_ABOVE] ?? '').padEnd(10));
    return [line, ...beside].join('  ').trimEnd();
  });
  return lines.join('\n');
}

function drawWell({ board, piece, ghost }: View): string[] {
  const paint = (grid: Grid<string>, what: Tetromino | null, ink?: string): Grid<string> => {
    if (!what) return grid;
    const cells = what.cells.map(({ row, column }) => ({ row: row + ROWS_ABOVE, column }));
    const inSight = cells.filter(({ row }) => row >= 0);
    return overlay(grid, inSight, ink ?? what.kind.repeat(2));
  };
  const blocks = [
    ...createGrid({ rows: ROWS_ABOVE, columns: COLUMNS }, () => '  '),
    ...board.map((row) => row.map((block) => block?.repeat(2) ?? ' .')),
  ];
  const rows = paint(paint(blocks, ghost, '::'), piece).map((row, index) =>
    index < ROWS_ABOVE ? ` ${row.join('')} ` : `|${row.join('')}|`,
  );
  return [...rows, `+${'--'.repeat(COLUMNS)}+`];
}

function drawShape(kind: Kind): string[] {
  const rows = SHAPES[kind].map((row) => row.map((block) => block?.repeat(2) ?? '  ').join(''));
  return kind === 'O' ? rows.slice(1, 3) : rows.slice(0, 2);
}

/** An event, as a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'piece-spawned':
      return words.spawned(event.kind);
    case 'piece-moved':
      return words.moved[event.direction];
    case 'piece-rotated':
      return words.rotated;
    case 'piece-dropped':
      return words.dropped(event.distance);
    case 'piece-held':
      return words.held(event.kind);
    case 'piece-locked':
      return words.locked(event.kind);
    case 'lines-cleared':
      return words.cleared(event.rows.length);
    case 'points-scored':
      return `${event.points} points (${nameClear(event, words)}).`;
    case 'level-reached':
      return words.level(event.level);
    case 'game-won':
      return words['queue-empty'];
    case 'game-lost':
      return words[event.reason];
  }
}

function nameClear({ lines, spin, backToBack, combo, perfect }: Clear, words: Words): string {
  const parts = [
    `${SPINS[spin]} ${words.clears[lines]}`.trim(),
    backToBack && words.backToBack,
    combo > 0 && `combo ${combo}`,
    perfect && words.perfect,
  ];
  return parts.filter(Boolean).join(', ');
}
