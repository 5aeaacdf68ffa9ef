import type { Option, Text } from '@nsi/core';
import { Command } from 'commander';
import { choose, isFileName } from '../choose';
import { formatColumns } from '../columns';
import { DRAWING_NAMES, loadDrawing } from '../drawings';
import { GAME_NAMES, loadGame, openGame } from '../games';
import { botNames } from '../games/game';
import type { Terminal } from '../terminal';

export function command(terminal: Terminal): Command {
  return new Command('list')
    .description(
      terminal.say(
        'liste les jeux, les robots, les dessins et les exercices',
        'list the games, bots, drawings and exercises',
      ),
    )
    .argument(
      '[name]',
      terminal.say(
        'décrit les options de ce jeu ou de ce dessin',
        "describe this game's or drawing's options",
      ),
    )
    .action((name?: string) =>
      name === undefined ? listAll(terminal) : listOptions(name, terminal),
    );
}

async function listAll(terminal: Terminal): Promise<void> {
  const printSection = (title: Text, rows: string[][]): void => {
    terminal.print(`${terminal.style('bold', terminal.text(title))}\n${formatColumns(rows)}\n`);
  };

  const games = await Promise.all(GAME_NAMES.map(loadGame));
  printSection(
    { fr: 'Jeux et robots (nsi play, nsi run)', en: 'Games and bots (nsi play, nsi run)' },
    games.map((game) => [game.engine.id, terminal.text(game.title), botNames(game).join(', ')]),
  );

  const drawings = await Promise.all(DRAWING_NAMES.map(loadDrawing));
  printSection(
    { fr: 'Dessins (nsi draw)', en: 'Drawings (nsi draw)' },
    drawings.map(({ title }, index) => [DRAWING_NAMES[index], terminal.text(title)]),
  );

  const { exercises } = await import('@nsi/exercises');
  printSection(
    { fr: 'Exercices (nsi grade, nsi exercise)', en: 'Exercises (nsi grade, nsi exercise)' },
    Object.values(exercises).map(({ id, tasks }) => [id, tasks.map((task) => task.id).join(', ')]),
  );
}

async function listOptions(name: string, terminal: Terminal): Promise<void> {
  const loaders: Record<string, () => Promise<{ options: object }>> = {};
  for (const game of GAME_NAMES) loaders[game] = async () => (await loadGame(game)).engine;
  for (const drawing of DRAWING_NAMES) loaders[drawing] = () => loadDrawing(drawing);
  const { options } = isFileName(name)
    ? (await openGame(name)).engine
    : await choose(loaders, name, { fr: 'Nom inconnu', en: 'Unknown name' })();

  for (const [option, row] of Object.entries(options as Record<string, Option<unknown>>)) {
    const isShort = row.default !== undefined && typeof row.default !== 'object';
    terminal.print(
      `${terminal.style('bold', option)}${isShort ? ` = ${JSON.stringify(row.default)}` : ''}`,
    );
    terminal.print(`  ${terminal.text(row.description)}\n  ${terminal.text(row.expected)}`);
  }
}
