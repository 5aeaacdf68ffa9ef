import type { Option } from '@nsi/core';
import { Command } from 'commander';
import { choose } from '../choose';
import { formatColumns } from '../columns';
import { GAME_NAMES, loadGame } from '../games';
import type { Terminal } from '../terminal';

export function command(terminal: Terminal): Command {
  return new Command('list')
    .description(
      terminal.text({
        fr: 'liste les jeux, les robots, les dessins et les exercices',
        en: 'list the games, bots, drawings and exercises',
      }),
    )
    .argument(
      '[name]',
      terminal.text({
        fr: 'décrit les options de ce jeu ou de ce dessin',
        en: "describe this game's or drawing's options",
      }),
    )
    .action((name?: string) =>
      name === undefined ? listAll(terminal) : listOptions(name, terminal),
    );
}

async function listAll(terminal: Terminal): Promise<void> {
  const games = await Promise.all(GAME_NAMES.map(loadGame));
  terminal.print({
    fr: 'Jeux et robots (nsi play, nsi run)',
    en: 'Games and bots (nsi play, nsi run)',
  });
  terminal.print(
    formatColumns(
      games.map(({ engine, title, bots }) => [
        engine.id,
        terminal.text(title),
        Object.keys(bots).join(', '),
      ]),
    ),
  );
}

async function listOptions(name: string, terminal: Terminal): Promise<void> {
  const games = await Promise.all(GAME_NAMES.map(loadGame));
  const tables = Object.fromEntries(games.map(({ engine }) => [engine.id, engine.options]));
  const table = choose(tables, name, { fr: 'Nom inconnu', en: 'Unknown name' });
  for (const [option, row] of Object.entries(table as Record<string, Option<unknown>>)) {
    const initial = row.default === undefined ? '' : ` = ${JSON.stringify(row.default)}`;
    terminal.print(`${terminal.style('bold', option)}${initial}`);
    terminal.print(`  ${terminal.text(row.description)}\n  ${terminal.text(row.expected)}`);
  }
}
