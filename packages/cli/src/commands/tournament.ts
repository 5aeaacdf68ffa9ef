import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import { playTournament, starterBot, tournamentJson, type Entrant } from '@nsi/arena';
import { GameError } from '@nsi/core';
import { readCopies } from '@nsi/grader';
import { Command, Option } from 'commander';
import { isFileName, isPythonBot } from '../choose';
import { integer, list, readSetup, setFlag, type SetupFlags } from '../flags';
import { writeNew } from '../folder';
import { openGame } from '../games';
import type { Game } from '../games/game';
import { untilInterrupted } from '../interrupt';
import { readPythonBot } from '../python-bot';
import { loadBot } from '../seats';
import type { Terminal } from '../terminal';
import { checkPageFolder, writePage } from '../tournament/page';
import { followProgress } from '../tournament/progress';
import { describeStandings, remarksOn } from '../tournament/standings';
import { expandWildcards } from '../wildcards';

interface Flags extends SetupFlags {
  readonly bots?: readonly string[];
  readonly games?: number;
  readonly steps?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly format?: 'table' | 'json';
  readonly starter?: boolean;
  readonly force?: boolean;
}

const STARTER = 'robot.py';

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('tournament')
    .description(say('fait s’affronter les robots d’une classe', "rank a class's bots"))
    .argument(
      '<game>',
      say(
        "un jeu à deux de « nsi list », ou le fichier d'un jeu (./obstruction.js)",
        'a game for two from "nsi list", or a game\'s file (./obstruction.js)',
      ),
    )
    .argument('[copies...]', say('fichiers, dossiers ou zips', 'files, folders or zips'))
    .option(
      '--bots <a,b>',
      say(
        'd’autres participants : noms ou fichiers de robots',
        'more entrants: names or files of bots',
      ),
      list,
    )
    .option(
      '--games <n>',
      say('parties par rencontre (sinon 2)', 'games for each pair (else 2)'),
      integer('--games', 1, 100),
    )
    .option('--seed <seed>', say('graine du hasard (sinon 0)', 'seed of all chance (else 0)'))
    .addOption(setFlag(terminal))
    .option(
      '--steps <n>',
      say('pas de calcul par coup (sinon 5 millions)', 'steps for each move (else 5 million)'),
      integer('--steps', 1, 500_000_000),
    )
    .option(
      '--jobs <n>',
      say('nombre de parties jouées à la fois', 'how many games are played at once'),
      integer('--jobs', 1, 32),
    )
    .option('--out <folder>', say('y écrit la page à projeter', 'write the page to project there'))
    .addOption(
      new Option(
        '--format <table|json>',
        say('forme des résultats', 'form of the results'),
      ).choices(['table', 'json']),
    )
    .addOption(
      new Option(
        '--starter',
        say(
          `écrit le fichier à distribuer : ${STARTER}, ou celui qui est nommé`,
          `write the file to hand out: ${STARTER}, or the one named`,
        ),
      ).conflicts(['bots', 'games', 'format']),
    )
    .option('--force', say('remplace un fichier qui existe déjà', 'replace a file that exists'))
    .action(async (name: string, paths: string[], flags: Flags) => {
      const game = await openGame(name);
      if (flags.starter) await writeStarter(game, paths, flags, terminal);
      else await hold(game, expandWildcards(paths), flags, terminal);
    });
}

async function hold(game: Game, paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { games, steps, jobs, out, bots = [] } = flags;
  const { options, seed } = readSetup(game.engine.options, { seed: '0', ...flags });
  if (out !== undefined) await checkPageFolder(out, flags.force);
  const entrants: Entrant[] = [];
  for (const name of bots) entrants.push(await guest(game, name));
  const except = [out ?? [], game.path ?? [], bots.filter(isFileName)].flat();
  if (paths.length > 0)
    for await (const copy of await readCopies(paths, { except })) entrants.push(copy);

  await untilInterrupted(terminal, async (signal) => {
    const { onProgress, end } = followProgress(terminal);
    const terms = { options, seed, games, steps, jobs, signal, onProgress };
    const tournament = await playTournament(game.engine, entrants, terms).finally(end);
    const isJson = flags.format === 'json';
    terminal.print(
      isJson ? tournamentJson(tournament).trimEnd() : describeStandings(tournament, terminal),
    );
    for (const remark of remarksOn(tournament, terminal))
      terminal[isJson ? 'note' : 'print'](remark);
    if (out !== undefined) await writePage(out, game, tournament, signal, terminal);
  });
}

async function guest(game: Game, name: string): Promise<Entrant> {
  if (isPythonBot(name)) return readPythonBot(name);
  const bot = await loadBot(game, name);
  return {
    name: isFileName(name) ? basename(name, extname(name)) : name.trim().toLowerCase(),
    bot,
  };
}

async function writeStarter(
  game: Game,
  paths: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { out = '.', force = false } = flags;
  const [name = STARTER] = paths;
  if (paths.length > 1 || !(name === '-' || name.endsWith('.py'))) {
    throw new GameError('bad-options', {
      fr: '--starter écrit un fichier .py à distribuer, et ne prend pas de copies.',
      en: '--starter writes a .py file to hand out, and takes no copies.',
    });
  }
  const { options } = readSetup(game.engine.options, { seed: '0', ...flags });
  const source = starterBot(game.engine, { locale: terminal.locale, options });
  if (name === '-') {
    terminal.print(source.trimEnd());
    return;
  }
  const path = isAbsolute(name) ? name : join(out, name);
  await writeNew(dirname(path), [[basename(path), source]], force);
  terminal.print({ fr: `Fichier à distribuer : ${path}`, en: `File to hand out: ${path}` });
}
