import { extname } from 'node:path';
import { GameError, isGameError, isRecord, Match, parseSave } from '@nsi/core';
import { renderSvg } from '@nsi/core/picture';
import { Command, Option } from 'commander';
import { readLines, readText } from '../files';
import { loadGame, openGame } from '../games';
import type { Game } from '../games/game';
import { tell, watch } from '../show';
import type { Terminal } from '../terminal';
import { writeSvg } from '../write-svg';

interface Flags {
  /** The game that `--game` named, for saves that are not of one of ours. */
  readonly game?: Game;
  readonly json?: boolean;
  readonly watch?: boolean;
  readonly review?: boolean;
  readonly out?: string;
}

const wantsOneGame = ({ watch, review, out }: Flags): boolean =>
  Boolean(watch) || Boolean(review) || out !== undefined;

const MAX_LISTED_ACTIONS = 10_000;

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('replay')
    .description(
      say(
        'rejoue une sauvegarde, ou répond à chaque ligne de JSON Lines',
        'replay a save, or answer each line of JSON Lines',
      ),
    )
    .argument(
      '<file>',
      say("un fichier, ou - pour l'entrée standard", 'a file, or - for standard input'),
    )
    .addOption(
      new Option(
        '--json',
        say("écrit l'état final en JSON", 'print the final state as JSON'),
      ).conflicts(['watch', 'review']),
    )
    .addOption(
      new Option(
        '--out <file.svg>',
        say(
          'dessine la dernière position, vue du public',
          "draw a spectator's view of the last position",
        ),
      ).conflicts(['json', 'watch', 'review']),
    )
    .option('--watch', say('montre la partie en direct', 'show the game as it goes'))
    .option(
      '--review',
      say('signale les coups qui ont changé le résultat', 'mark the moves that changed the result'),
    )
    .option(
      '--game <file>',
      say("le fichier du jeu, s'il est de vous", "the game's file, for a game of your own"),
    )
    .action(async (path: string, given: Omit<Flags, 'game'> & { game?: string }) => {
      const flags = { ...given, game: given.game ? await openGame(given.game) : undefined };
      await (path === '-' ? replayInput(flags, terminal) : replayFile(path, flags, terminal));
    });
}

async function replayFile(path: string, flags: Flags, terminal: Terminal): Promise<void> {
  const text = await readText(path);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const isLines = extname(path) === '.jsonl' || holdsSeveral(lines);
  if (isLines && !wantsOneGame(flags)) await serve(lines, flags, terminal);
  else await replayOne(text, flags, terminal);
}

/** Standard input is JSON Lines, unless it starts as a save laid out over several lines does. */
async function replayInput(flags: Flags, terminal: Terminal): Promise<void> {
  const input = readLines(terminal.streams.stdin);
  const first = await input.next();
  const lines = first.done ? [] : [first.value];
  if (lines.length > 0 && lines[0] !== '{' && !wantsOneGame(flags)) {
    return serve(chain(lines, input), flags, terminal);
  }
  for await (const line of input) lines.push(line);
  if (flags.out === undefined && holdsSeveral(lines)) return serve(lines, flags, terminal);
  return replayOne(lines.join('\n'), flags, terminal);
}

async function* chain(
  first: Iterable<string>,
  rest: AsyncIterable<string>,
): AsyncGenerator<string> {
  yield* first;
  yield* rest;
}

/** One save under a comment or in a Markdown fence is a faulty save, not two lines to answer. */
function holdsSeveral(lines: readonly string[]): boolean {
  const data = lines.filter((line) => !/^\s*(\/\/|\/\*|#|```)/.test(line));
  return data.length > 1 && data.some(isWholeSave);
}

function isWholeSave(line: string): boolean {
  if (!/"actions"/i.test(line)) return false;
  try {
    return isRecord(JSON.parse(line.trim()));
  } catch {
    return false;
  }
}

async function load(text: string, flags: Flags): Promise<{ game: Game; match: Match }> {
  const save = parseSave(text);
  const game = flags.game ?? (await loadGame(save.game).catch(suggestFile));
  return { game, match: Match.load(game.engine, save) };
}

function suggestFile(error: unknown): never {
  if (!isGameError(error)) throw error;
  const text = {
    fr: `${error.text.fr} Pour un jeu à vous, ajoutez --game et son fichier.`,
    en: `${error.text.en} For a game of your own, add --game and its file.`,
  };
  throw new GameError('bad-save', text, error.details);
}

function answer({ state, outcome, legalActions }: Match): string {
  const listed = legalActions.length > MAX_LISTED_ACTIONS ? null : legalActions;
  return JSON.stringify({ state, outcome, legalActions: listed });
}

async function replayOne(text: string, flags: Flags, terminal: Terminal): Promise<void> {
  const { game, match } = await load(text, flags);
  if (flags.out !== undefined) {
    const picture = game.picture(match.view(), { locale: terminal.locale });
    return writeSvg(flags.out, renderSvg(picture), terminal);
  }
  if (flags.json) {
    terminal.print(answer(match));
    return;
  }
  if (flags.review && !game.review) {
    throw new GameError('bad-options', {
      fr: `--review n'existe pas pour ${game.engine.id}.`,
      en: `There is no --review for ${game.engine.id}.`,
    });
  }
  const review = flags.review ? await game.review?.(match) : undefined;
  await (flags.watch ? watch : tell)(
    game,
    new Match(game.engine, match.options),
    match.actions.map((action) => ({ action, forfeit: null })),
    terminal,
  );
  if (review) terminal.print(`\n${terminal.text(review)}`);
}

/** Answers every line. The command fails only if no line was good. */
async function serve(
  lines: Iterable<string> | AsyncIterable<string>,
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  let fault: GameError | undefined;
  let hasServed = false;
  for await (const line of lines) {
    try {
      terminal.print(answer((await load(line, flags)).match));
      hasServed = true;
    } catch (error) {
      if (!isGameError(error)) throw error;
      const { code, text, details } = error;
      terminal.print(JSON.stringify({ error: { code, text, details } }));
      fault ??= error;
    }
    await terminal.flush();
  }
  if (fault && !hasServed) throw fault;
}
