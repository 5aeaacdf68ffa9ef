import { Match, run, seatBots } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { Command, Option } from 'commander';
import {
  describeSeed,
  integer,
  readSetup,
  seedFlag,
  setFlag,
  withSeed,
  type Setup,
  type SetupFlags,
} from '../flags';
import { GAME_NAMES, loadGame } from '../games';
import type { Game } from '../games/game';
import { loadSeats, readSeatNames, type Seats } from '../seats';
import { tell, watch } from '../show';
import { printStatistics, summarise, type Played } from '../statistics';
import type { Terminal } from '../terminal';

interface Flags extends SetupFlags {
  readonly bots?: string;
  readonly games?: number;
  readonly maxSteps?: number;
  readonly watch?: boolean;
  readonly json?: boolean;
}

interface Plan extends Setup<object> {
  readonly game: Game;
  readonly bots: Seats;
  readonly maxSteps: number;
}

const MAX_GAMES = 100_000_000;
const MAX_STEPS = 2_000_000;

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('run')
    .description(say('fait jouer des robots', 'let bots play'))
    .argument('<game>', GAME_NAMES.join(', '))
    .addOption(seedFlag(terminal))
    .addOption(setFlag(terminal))
    .option('--bots <a,b>', say('un robot par joueur', 'one bot for each player'))
    .option(
      '--games <n>',
      say('joue n parties et donne leurs statistiques', 'play n games and print statistics'),
      integer('--games', 1, MAX_GAMES),
    )
    .option(
      '--max-steps <n>',
      say('interrompt une partie après n coups', 'cut a game off after n steps'),
      integer('--max-steps', 0, MAX_STEPS),
    )
    .addOption(
      new Option(
        '--watch',
        say('montre la partie en direct', 'show the game as it goes'),
      ).conflicts(['games', 'json']),
    )
    .option(
      '--json',
      say(
        'écrit la sauvegarde, ou les statistiques, en JSON',
        'print the save, or the statistics, as JSON',
      ),
    )
    .action((name: string, flags: Flags) => runGames(name, flags, terminal));
}

async function runGames(name: string, flags: Flags, terminal: Terminal): Promise<void> {
  const game = await loadGame(name);
  const names =
    flags.bots === undefined
      ? game.defaultBots
      : readSeatNames(game, flags.bots, (bot) => [bot, bot]);
  const bots = await loadSeats(game, names);
  const maxSteps = flags.maxSteps ?? game.maxSteps ?? MAX_STEPS;
  const plan = { game, bots, maxSteps, ...readSetup(game.engine.options, flags) };
  const match = new Match(game.engine, plan.options);
  if (plan.isDrawn) terminal[flags.json ? 'note' : 'print'](describeSeed(plan.seed));

  if (flags.games !== undefined) {
    const statistics = summarise(playMany(plan, flags.games));
    if (flags.json) terminal.print(JSON.stringify(statistics));
    else printStatistics(statistics, terminal);
  } else if (flags.json) {
    const { save } = run(game.engine, plan.options, { bots, seed: plan.seed, maxSteps });
    terminal.print(JSON.stringify(save));
  } else {
    await (flags.watch ? watch : tell)(game, match, botActions(plan, match), terminal);
  }
}

function* botActions({ game, bots, seed, maxSteps }: Plan, match: Match): Generator {
  const nextAction = seatBots(game.engine, bots, seed);
  while (!match.outcome && match.actions.length < maxSteps) yield nextAction(match.state);
}

function* playMany({ game, bots, maxSteps, ...setup }: Plan, count: number): Generator<Played> {
  for (let index = 0; index < count; index++) {
    const seed = nthSeed(setup.seed, index);
    const options = withSeed(game.engine.options, setup.options, seed);
    if (game.analyse && maxSteps === MAX_STEPS) {
      yield game.analyse(options);
    } else {
      const { outcome, save } = run(game.engine, options, { bots, seed, maxSteps });
      yield { outcome, steps: save.actions.length };
    }
  }
}

/** 42, 43, 44… or "Ada", "Ada:1", "Ada:2"…, so that any one game can be run again. */
function nthSeed(seed: Seed, index: number): Seed {
  if (typeof seed === 'number') return seed + index;
  return index === 0 ? seed : `${seed}:${index}`;
}
