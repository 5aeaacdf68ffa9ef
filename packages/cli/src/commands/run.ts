import {
  Match,
  run,
  runAsync,
  type AsyncRunResult,
  type Engine,
  type Outcome,
  type Ruling,
} from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { Command, Option } from 'commander';
import {
  describeSeed,
  integer,
  list,
  readSetup,
  seedFlag,
  setFlag,
  withSeed,
  type Setup,
  type SetupFlags,
} from '../flags';
import { describeGames, openGame } from '../games';
import type { Game } from '../games/game';
import { loadSeats, readSeatNames, startGame, type Seats } from '../seats';
import { describeForfeit, tell, watch } from '../show';
import { printStatistics, summarise, type Played } from '../statistics';
import type { Terminal } from '../terminal';

interface Flags extends SetupFlags {
  readonly bots?: readonly string[];
  readonly games?: number;
  readonly maxSteps?: number;
  readonly watch?: boolean;
  readonly json?: boolean;
}

interface Plan extends Setup<object> {
  readonly game: Game;
  readonly seats: Seats;
  readonly maxSteps: number;
}

const MAX_GAMES = 100_000_000;
const MAX_STEPS = 2_000_000;

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('run')
    .description(say('fait jouer des robots', 'let bots play'))
    .argument('<game>', describeGames(terminal))
    .addOption(seedFlag(terminal))
    .addOption(setFlag(terminal))
    .option(
      '--bots <a,b>',
      say(
        'un robot par joueur : son nom ou son fichier',
        'one bot for each player: its name or its file',
      ),
      list,
    )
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
  const game = await openGame(name);
  const setup = readSetup(game.engine.options, flags);
  const start = game.engine.init(setup.options);
  const names =
    flags.bots === undefined ? game.defaultBotsFor(start) : readSeatNames(game, start, flags.bots);
  const seats = await loadSeats(game, names, setup);
  for (const note of seats.notes) terminal.note(note);
  const maxSteps = flags.maxSteps ?? game.maxSteps ?? MAX_STEPS;
  await runPlan({ game, seats, maxSteps, ...setup }, flags, terminal).finally(seats.close);
}

async function runPlan(plan: Plan, flags: Flags, terminal: Terminal): Promise<void> {
  const { game } = plan;
  const match = new Match(game.engine, plan.options);
  if (plan.isDrawn) terminal[flags.json ? 'note' : 'print'](describeSeed(plan.seed));

  if (flags.games !== undefined) {
    const statistics = await summarise(playMany(plan, flags.games, terminal), match.players.length);
    if (flags.json) terminal.print(JSON.stringify(statistics));
    else printStatistics(statistics, terminal);
  } else if (flags.json) {
    const { save, forfeit } = await playOut(plan);
    if (forfeit) terminal.note(describeForfeit(game, forfeit));
    terminal.print(JSON.stringify(save));
  } else if (game.engine.TICKS_PER_SECOND && !flags.watch && !plan.seats.hasGuest) {
    // Only the end is shown, so no tick's state need be frozen for the bots.
    await tell(game, Match.load(game.engine, (await playOut(plan)).save), [], terminal);
  } else {
    await (flags.watch ? watch : tell)(game, match, rulings(plan, match), terminal);
  }
}

async function* rulings(
  { game, seats, seed, maxSteps }: Plan,
  match: Match,
): AsyncGenerator<Ruling<unknown, number>> {
  const nextRuling = startGame(game.engine, seats, seed);
  while (!match.outcome && match.position < maxSteps) yield nextRuling(match.state);
}

/** A whole game with nobody watching, which needs no `Match`. */
async function playOut({
  game,
  seats,
  options,
  seed,
  maxSteps,
}: Plan): Promise<AsyncRunResult<Engine>> {
  const { bots, hasGuest } = seats;
  if (hasGuest) return runAsync(game.engine, options, { bots, seed, maxSteps });
  return {
    ...run(game.engine, options, { bots, seed, maxSteps }),
    forfeit: null,
  };
}

async function* playMany(plan: Plan, count: number, terminal: Terminal): AsyncGenerator<Played> {
  const { game } = plan;
  let hasExplained = false;
  for (let index = 0; index < count; index++) {
    const seed = nthSeed(plan.seed, index);
    const options = withSeed(game.engine.options, plan.options, seed);
    if (game.skipToEnd && plan.maxSteps === MAX_STEPS) {
      yield game.skipToEnd(options);
      continue;
    }
    const { save, forfeit, outcome: reached } = await playOut({ ...plan, options, seed });
    if (forfeit && !hasExplained) {
      terminal.note(`--seed ${seed} → ${terminal.text(describeForfeit(game, forfeit))}`);
      hasExplained = true;
    }
    const outcome = forfeit ? lostBy(forfeit.player, Object.keys(plan.seats.bots).length) : reached;
    yield { outcome, steps: save.actions.length, forfeiter: forfeit?.player };
  }
}

/** Among three or more, a forfeit makes no winner: the game is cut off. */
function lostBy(player: number, seats: number): Outcome<number> | null {
  if (seats === 1) return { result: 'loss', winner: null, reason: 'forfeit' };
  return seats === 2 ? { result: 'win', winner: player === 1 ? 2 : 1, reason: 'forfeit' } : null;
}

/** 42, 43, 44… or "Ada", "Ada:1", "Ada:2"…, so that any one game can be run again. */
function nthSeed(seed: Seed, index: number): Seed {
  if (typeof seed === 'number') return seed + index;
  return index === 0 ? seed : `${seed}:${index}`;
}
