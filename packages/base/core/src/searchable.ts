import type { Engine } from './engine';
import { GameError, isGameError } from './error';
import { isRecord } from './json';
import type { Text } from './locale';

const AT_ONCE = { fr: 'les joueurs jouent en même temps', en: 'players move at once' };
const HIDDEN = {
  fr: "un joueur n'y voit pas tout l'état du jeu",
  en: 'a player does not see the whole state',
};
const IMAGINE = {
  fr: ' Seul mcts joue avec du hasard ou des secrets, si le moteur a imagine(view, random).',
  en: ' Only mcts plays with chance or secrets, if the engine has imagine(view, random).',
};

function obstacle(bot: string, engine: Engine, view: unknown, move: unknown): Text | null {
  if (engine.legalMoves) return AT_ONCE;
  if (bot === 'mcts' && engine.imagine) return null;
  if (isRecord(view) && 'secret' in view) return HIDDEN;
  try {
    engine.outcome(engine.step(view, move).state);
    return null;
  } catch (error) {
    if (!isGameError(error) && !(error instanceof TypeError)) throw error;
    const { fr, en } = isGameError(error) ? error.text : { fr: error.message, en: error.message };
    return {
      fr: `sa vue n'est pas un état à partir duquel jouer (${fr})`,
      en: `its view is not a state to play on from (${en})`,
    };
  }
}

/** A search plays on from the view, so the view must be a state or be imagined as one, with one player to move. */
export function requireSearchable(bot: string, engine: Engine, view: unknown, move: unknown): void {
  const why = obstacle(bot, engine, view, move);
  if (!why) return;
  const advice = why === AT_ONCE ? { fr: '', en: '' } : IMAGINE;
  throw new GameError('cannot-search', {
    fr: `${bot} ne peut pas explorer ${engine.id} : ${why.fr}.${advice.fr}`,
    en: `${bot} cannot search ${engine.id}: ${why.en}.${advice.en}`,
  });
}
