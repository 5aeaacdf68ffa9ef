import type { Listing } from './entry';
import * as games from './games';
import * as generators from './generators';
import * as shared from './shared';

/** The packages, each with what it serves. */
export const PACKAGES = { ...shared, ...games, ...generators };

/** All that can be called: the method `connect4.landingRow` is `landingRow` in `connect4`. */
export const CATALOGUE = {
  ...PACKAGES,
  match: {
    'new(game, options?)': 'Starts a match, and gives its handle.',
    'load(game, save)': 'Resumes a save, given as an object or as JSON text, and gives its handle.',
    'play(handle, action)': 'Plays one action, and gives its events.',
    'undo(handle, count?)': 'Takes back the last action, or the last few.',
    'state(handle)': 'The whole state, secrets included.',
    'view(handle, player?)': 'What a player may know; a spectator by default.',
    'toPlay(handle)': 'The players whose turn it is.',
    'legalActions(handle)': 'Every action that can be played.',
    'legalMoves(handle, player)': 'What one player may choose: nothing when it is not their turn.',
    'outcome(handle)': 'How the game ended, or null.',
    'toText(handle, locale?)': 'What a spectator sees, as text.',
    'botMove(handle, bot, player?, seed?)':
      'The action that a bot chooses, or the move of one player.',
    'save(handle)': 'The match as its options and actions.',
    'close(handle)': 'Forgets a match.',
  },
  system: {
    'methods()': 'Every method, with its parameters and what it does.',
    'bots()': 'The names of the bots of each game.',
  },
} satisfies Record<string, Listing>;
