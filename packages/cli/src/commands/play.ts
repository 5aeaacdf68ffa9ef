import { GameError, Match } from '@nsi/core';
import { Command, Option } from 'commander';
import { describeSeed, list, readSetup, seedFlag, setFlag, type SetupFlags } from '../flags';
import { describeGames, openGame } from '../games';
import type { Game } from '../games/game';
import { askPlayers, askWhichMatch } from '../play/menu';
import { loadMatch, offerToSave } from '../play/saves';
import { playTurns } from '../play/turns';
import { HUMAN, loadSeats, readSeatNames } from '../seats';
import { describeForfeit, printResult } from '../show';
import type { Terminal } from '../terminal';

interface Flags extends SetupFlags {
  readonly bots?: readonly string[];
  readonly load?: string;
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('play')
    .description(
      say(
        'joue dans le terminal, à plusieurs ou contre des robots',
        'play in the terminal, against people or bots',
      ),
    )
    .argument('<game>', describeGames(terminal))
    .addOption(seedFlag(terminal))
    .addOption(setFlag(terminal))
    .option(
      '--bots <a,b>',
      say(
        'qui joue, sans passer par le menu : « hard », « hard,human » ou « ./robot.py »',
        'who plays, without the menu: "hard", "hard,human" or "./bot.py"',
      ),
      list,
    )
    .addOption(
      new Option(
        '--load <file>',
        say(
          'reprend une partie sauvegardée, ou une grille de Puissance 4 en texte',
          'resume a saved game, or a Connect Four board in text',
        ),
      ).conflicts('set'),
    )
    .action((name: string, flags: Flags) => play(name, flags, terminal));
}

async function play(name: string, flags: Flags, terminal: Terminal): Promise<void> {
  const game = await openGame(name);
  const { engine } = game;
  requirePlayable(game, flags);
  const { options, seed, isDrawn } = readSetup(engine.options, flags);
  const start =
    flags.load === undefined ? new Match(engine, options) : await loadMatch(game, flags.load);

  const hasMenu =
    flags.load === undefined &&
    flags.bots === undefined &&
    game.defaultBotsFor(start.state).length > 1;
  const match = hasMenu ? await askWhichMatch(game, start, terminal) : start;
  const names =
    match && (hasMenu ? await askPlayers(game, match, terminal) : seatNames(game, match, flags));
  if (!match || !names) return;
  const seats = await loadSeats(game, names, { people: true, options: match.options });
  for (const note of seats.notes) terminal.note(note);
  const hasBots = Object.keys(seats.bots).length > 0;
  const isNewDeal = match === start && flags.load === undefined && 'seed' in options;
  if (isDrawn && (isNewDeal || hasBots)) terminal.print(describeSeed(seed));

  if (game.playLive) await game.playLive(match, terminal);
  const forfeit = game.playLive
    ? null
    : await playTurns({ game, match, seats, seed }, terminal).finally(seats.close);
  if (forfeit) terminal.print(describeForfeit(game, forfeit));
  else if (match.outcome) printResult(game, match, terminal);
  else await offerToSave(game, match, hasBots ? names : [], terminal);
}

function seatNames(game: Game, { state }: Match, { bots }: Flags): string[] {
  if (bots === undefined) return game.defaultBotsFor(state).map(() => HUMAN);
  return readSeatNames(game, state, bots, HUMAN);
}

function requirePlayable(game: Game, flags: Flags): void {
  const { engine } = game;
  const hasTurns = !engine.TICKS_PER_SECOND && !engine.legalMoves;
  const playsItself = game.defaultBots.length === 0;
  if (hasTurns || playsItself || (game.playLive && flags.bots === undefined)) return;
  const watching = `nsi run ${game.path ?? engine.id} --watch`;
  if (game.path) {
    throw new GameError('bad-options', {
      fr: `Dans le terminal, on ne joue que chacun son tour. Pour regarder des robots : ${watching}`,
      en: `The terminal only plays games that take turns. To watch bots: ${watching}`,
    });
  }
  throw new GameError(
    'bad-options',
    game.playLive
      ? { fr: `Pour regarder un robot jouer : ${watching}`, en: `To watch a bot play: ${watching}` }
      : {
          fr: `Un terminal ne signale pas les touches relâchées : jouez à ${engine.id} dans le navigateur (nsi embed ${engine.id}), ou regardez des robots : ${watching}`,
          en: `A terminal does not report key releases: play ${engine.id} in the browser (nsi embed ${engine.id}), or watch bots: ${watching}`,
        },
  );
}
