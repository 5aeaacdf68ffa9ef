import type { Engine, StateOf } from './engine';
import { GameError, isGameError } from './error';
import { ignoringCase } from './json';
import { respellOptions } from './option-table';
import { badSave, parseSave, type Save } from './save';

/** The final state of a save, given as an object or as JSON text. */
export function replay<E extends Engine>(engine: E, save: Save | string): StateOf<E> {
  const begin = (options: object): { state: unknown } => ({ state: engine.init(options) });
  return restore(engine, save, begin).state as StateOf<E>;
}

/** A game that a save is played into. */
interface Replaying {
  state: unknown;
  /** Told of each action, as the engine spells it, and of the state after it. */
  readonly record?: (action: unknown, state: unknown) => void;
}

/** Plays a save into the game that `begin` makes of its options. */
export function restore<Game extends Replaying>(
  engine: Engine,
  source: Save | string,
  begin: (options: object) => Game,
): Game {
  const save = parseSave(source);
  if (save.game !== engine.id.toLowerCase()) {
    const expected = { fr: `une partie de ${engine.id}`, en: `a game of ${engine.id}` };
    throw badSave('game', expected, save.game);
  }
  const options = explaining(undefined, () => respellOptions(engine.options, save.options));
  const game = explaining(undefined, () => begin(options));
  for (const [index, saved] of save.actions.entries()) {
    const { action, state } = explaining(index, () => stepIgnoringCase(engine, game.state, saved));
    game.state = state;
    game.record?.(action, state);
  }
  return game;
}

function stepIgnoringCase(
  engine: Engine,
  state: unknown,
  action: unknown,
): { action: unknown; state: unknown } {
  try {
    return { action, state: engine.step(state, action).state };
  } catch (error) {
    if (!isGameError(error)) throw error;
    const respelt = ignoringCase(engine.legalActions(state), action);
    return { action: respelt, state: engine.step(state, respelt).state };
  }
}

/** Turns the engine's refusal into `bad-save`, which names the action at fault if there is one. */
function explaining<T>(index: number | undefined, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (!isGameError(error)) throw error;
    const where = (word: string): string => (index === undefined ? '' : ` ${word} ${index + 1}`);
    const text = {
      fr: `Sauvegarde invalide${where('au coup')}. ${error.text.fr}`,
      en: `Invalid save${where('at move')}. ${error.text.en}`,
    };
    const details = { ...error.details, cause: error.code, ...(index !== undefined && { index }) };
    throw new GameError('bad-save', text, details);
  }
}
