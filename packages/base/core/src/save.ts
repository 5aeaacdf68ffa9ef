import { GameError, mismatch } from './error';
import { isRecord } from './json';
import type { Text } from './locale';

/** A game as its options and its actions. Loading replays them, so it cannot hold a false game. */
export interface Save {
  readonly format: 1;
  readonly game: string;
  readonly options: object;
  readonly actions: readonly unknown[];
}

/** Over nine hours at 60 ticks a second. */
export const MAX_ACTIONS = 2_000_000;
const MAX_CHARACTERS = 200_000_000;

export function badSave(field: string, expected: Text, value: unknown): GameError {
  const subject = { fr: `Sauvegarde invalide (${field})`, en: `Invalid save (${field})` };
  return mismatch('bad-save', subject, expected, value);
}

function parseJson(text: string): unknown {
  if (text.length > MAX_CHARACTERS) {
    const expected = {
      fr: `au plus ${MAX_CHARACTERS} caractères`,
      en: `at most ${MAX_CHARACTERS} characters`,
    };
    throw badSave('JSON', expected, text.length);
  }
  try {
    return JSON.parse(text.trim()); // `trim` takes the BOM too
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new GameError('bad-save', {
      fr: `Sauvegarde illisible : ce n'est pas du JSON valide (${message}).`,
      en: `Unreadable save: it is not valid JSON (${message}).`,
    });
  }
}

/** Checks the shape of a save, given as an object or as JSON text. `replay` checks its game. */
export function parseSave(save: unknown): Save {
  const value = typeof save === 'string' ? parseJson(save) : save;
  if (!isRecord(value)) {
    const shape = '{ format, game, options, actions }';
    throw badSave('JSON', { fr: `un objet ${shape}`, en: `an object ${shape}` }, value);
  }
  const { format, game, options, actions } = Object.fromEntries(
    Object.entries(value).map(([field, content]) => [field.toLowerCase(), content]),
  );
  if (format !== 1) throw badSave('format', { fr: 'le format 1', en: 'format 1' }, format);
  if (typeof game !== 'string') {
    throw badSave('game', { fr: "le nom d'un jeu", en: 'the name of a game' }, game);
  }
  if (!isRecord(options)) throw badSave('options', { fr: 'un objet', en: 'an object' }, options);
  if (!Array.isArray(actions)) throw badSave('actions', { fr: 'une liste', en: 'a list' }, actions);
  if (actions.length > MAX_ACTIONS) {
    const expected = { fr: `au plus ${MAX_ACTIONS} coups`, en: `at most ${MAX_ACTIONS} moves` };
    throw badSave('actions', expected, actions.length);
  }
  return { format, game: game.trim().toLowerCase(), options, actions };
}
