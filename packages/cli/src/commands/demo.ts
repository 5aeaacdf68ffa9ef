import { Match, run } from '@nsi/core';
import { Command } from 'commander';
import { tourDrawings } from '../drawings/tour';
import { withSeed } from '../flags';
import { GAME_NAMES, loadGame } from '../games';
import type { Game } from '../games/game';
import { tourGrading, tourPythonExercise } from '../grading/tour';
import { loadSeats } from '../seats';
import { paint, printResult } from '../show';
import type { Terminal } from '../terminal';
import { printStop, TOUR_SEED } from '../tour';
import { tourTournament } from '../tournament/tour';

export function command(terminal: Terminal): Command {
  return new Command('demo')
    .description(
      terminal.text({
        fr: 'un petit tour de tout ce que fait nsi',
        en: 'a short tour of all that nsi does',
      }),
    )
    .action(async () => {
      for (const name of GAME_NAMES) await showGame(await loadGame(name), terminal);
      await tourDrawings(terminal);
      await tourGrading(terminal);
      await tourPythonExercise(terminal);
      await tourTournament(terminal);
      terminal.print({
        fr: '\nÀ vous : « nsi play connect4 », ou « nsi --help ».',
        en: '\nYour turn: "nsi play connect4", or "nsi --help".',
      });
    });
}

async function showGame(game: Game, terminal: Terminal): Promise<void> {
  const { engine, demo = {} } = game;
  const { options = {}, maxSteps } = demo;
  const flags = [
    ...Object.entries(options).map(([name, value]) => `--set ${name}=${String(value)}`),
    ...(maxSteps === undefined ? [] : [`--max-steps ${maxSteps}`]),
  ];
  printStop(game.title, [`nsi run ${engine.id} --seed ${TOUR_SEED}`, ...flags].join(' '), terminal);

  const { bots } = await loadSeats(game, game.defaultBots);
  const { save } = run(engine, withSeed(engine.options, options, TOUR_SEED), {
    bots,
    seed: TOUR_SEED,
    maxSteps,
  });
  const match = Match.load(engine, save);
  terminal.print(paint(game, match.view(), terminal));
  printResult(game, match, terminal);
}
