import { GameError, isGameError, type AsyncBot } from '@nsi/core';
import { quoted } from './files';
import { describeFault, importFile } from './import-file';

/** The bot that a JavaScript file exports: by default, or as its only function. */
export async function loadBotFile(path: string): Promise<AsyncBot> {
  const exported = await importFile(path);
  const functions = Object.values(exported).filter((value) => typeof value === 'function');
  const bot = exported.default ?? (functions.length === 1 ? functions[0] : undefined);
  if (typeof bot !== 'function') {
    const line = 'export default (seat) => (view, legal) => legal[0]';
    throw new GameError('bad-bot', {
      fr: `Le fichier ${quoted(path)} n'est pas un robot : on attend une ligne comme « ${line} ».`,
      en: `The file ${quoted(path)} is not a bot: expected a line such as "${line}".`,
    });
  }
  // A bot is given one seat; a function of the view and the moves needs none.
  const sit = (bot.length >= 2 ? () => bot : bot) as AsyncBot;

  async function located<T>(task: () => T): Promise<Awaited<T>> {
    try {
      return await task();
    } catch (error) {
      throw isGameError(error) ? error : new GameError('bad-bot', describeFault(error, path));
    }
  }

  return async (seat) => {
    const choose = await located(() => sit(seat));
    return typeof choose === 'function'
      ? (view, legal) => located(() => choose(view, legal))
      : choose;
  };
}
