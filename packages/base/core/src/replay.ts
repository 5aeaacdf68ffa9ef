import type { Engine, StateOf } from './engine';
import { GameError, isGameError } from './error';
import { ignoringCase } from './json';
import { respellOptions } from './option-table';
import { badSave, parseSave, type Save } from './save';

/** The final state of a save, given as an object or as JSON text. */
export function replay<E extends Engine>(engine: E, save: Save | string): StateOf<E> {
  return restore(engine, save).state as StateOf<E>;
}

/** Replays a save, and gives back its options and actions as the engine spells them. */
export function restore(
  engine: Engine,
  source: Save | string,
): { options: object; actions: unknown[]; state: unknown } {
  const save = parseSave(source);
  if (save.game !== engine.id.toLowerCase()) {
    const expected = { fr: `une partie de ${engine.id}`, en: `a game of ${engine.id}` };
    throw badSave('game', expected, save.game);
  }
  const options = explaining(undefined, () => respellOptions(engine.options, save.options));
  let state = explaining(undefined, () => engine.init(options));
  const actions = Array.from(save.actions, (saved, index) =>
    explaining(index, () => {
      const played = stepIgnoringCase(engine, state, saved);
      state = played.state;
      return played.action;
    }),
  );
  return { options, actions, state };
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
