import { GameError, missingSeed, option, readOptions, type OptionTable } from '@nsi/core';
import { fullRows } from '@nsi/grid';
import type { Seed } from '@nsi/rng';
import { isMatrix } from './argument';
import { COLUMNS, ROWS, type Board } from './board';
import { parseBoard } from './board-text';
import { isKind, KINDS } from './shape';
import { TOP_SPEED_LEVEL } from './speed';

/** The exam's game, or the modern one. */
export type Rules = 'classroom' | 'guideline';

/** What `init` takes. It needs `seed` or `queue`. */
export interface Options {
  readonly seed?: Seed;
  readonly queue?: string;
  readonly rules?: Rules;
  readonly board?: Board;
  readonly level?: number;
  readonly repeatDelay?: number;
  readonly repeatInterval?: number;
}

const MAX_QUEUE = 100_000;
const GUIDELINE_ONLY = ['level', 'repeatDelay', 'repeatInterval'] as const;

export function isQueue(value: unknown, max: number): value is string {
  return typeof value === 'string' && value.length <= max && Array.from(value).every(isKind);
}

function isStartingBoard(value: unknown): boolean {
  if (!isMatrix(value, (cell) => cell === null || isKind(cell))) return false;
  const board = value as Board;
  return board.length === ROWS && board[0].length === COLUMNS && fullRows(board, null).length === 0;
}

/** Each option's meaning, limits and default. */
export const options: OptionTable<Options> = {
  seed: option.seed({ fr: 'Graine du tirage des pièces', en: 'Seed that draws the pieces' }),
  queue: {
    description: {
      fr: "Suite fixe de pièces, à la place du tirage ; la finir, c'est gagner",
      en: 'A fixed series of pieces, in place of the draw; finishing it wins',
    },
    expected: {
      fr: `de 1 à ${MAX_QUEUE} lettres de ${KINDS.join('')}, comme "TIO"`,
      en: `1 to ${MAX_QUEUE} letters of ${KINDS.join('')}, such as "TIO"`,
    },
    accepts: (value) => value !== '' && isQueue(value, MAX_QUEUE),
    parse: (text) => text.replace(/[\s,]/g, '').toUpperCase(),
  },
  rules: option.oneOf(
    { fr: 'Règles du devoir, ou du jeu moderne', en: "The exam's rules, or the modern game's" },
    { values: ['classroom', 'guideline'], default: 'classroom' },
  ),
  board: {
    description: {
      fr: 'Grille de départ ; en texte, ses lignes du bas séparées par « / »',
      en: 'A starting board; as text, its bottom rows separated by "/"',
    },
    expected: {
      fr: `une matrice ${ROWS} × ${COLUMNS} de null et de lettres de ${KINDS.join('')}, sans ligne pleine`,
      en: `a ${ROWS} × ${COLUMNS} matrix of null and letters of ${KINDS.join('')}, with no full row`,
    },
    accepts: isStartingBoard,
    parse: (text) => parseBoard(text.replaceAll('/', '\n')),
  },
  level: option.integer(
    { fr: 'Niveau de départ (guideline)', en: 'Starting level (guideline)' },
    { min: 1, max: TOP_SPEED_LEVEL, default: 1 },
  ),
  repeatDelay: option.integer(
    {
      fr: "Tics avant qu'une flèche tenue se répète (guideline)",
      en: 'Ticks before a held arrow repeats (guideline)',
    },
    { min: 1, max: 600, default: 10 },
  ),
  repeatInterval: option.integer(
    { fr: 'Tics entre deux répétitions (guideline)', en: 'Ticks between repeats (guideline)' },
    { min: 1, max: 600, default: 2 },
  ),
};

type Optional = 'seed' | 'queue' | 'board';

/** The options with their defaults, once they are known to make sense together. */
export function readSettings(given: Options): ReturnType<typeof readOptions<Options, Optional>> {
  const settings = readOptions<Options, Optional>(options, given);
  if (settings.seed === undefined && settings.queue === undefined) throw missingSeed('queue');
  const name = GUIDELINE_ONLY.find((each) => settings[each] !== options[each].default);
  if (name && settings.rules === 'classroom') {
    const text = {
      fr: `L'option ${name} demande rules = "guideline", et non "classroom".`,
      en: `Option ${name} needs rules = "guideline", not "classroom".`,
    };
    throw new GameError('bad-options', text, { option: name });
  }
  return settings;
}
