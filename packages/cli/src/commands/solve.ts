import { fromMoves } from '@nsi/connect4';
import type { Solver } from '@nsi/connect4/solver';
import { isGameError, mismatch } from '@nsi/core';
import { Command } from 'commander';
import { choose } from '../choose';
import { readLines } from '../files';
import { integer } from '../flags';
import type { Terminal } from '../terminal';

interface Flags {
  readonly book: boolean;
  readonly analyse?: boolean;
  readonly nodes?: boolean;
  readonly maxNodes?: number;
  readonly table?: number;
}

const SOLVERS = { connect4: () => import('@nsi/connect4/solver') };
const UNKNOWN = '?';
const FULL = '-';

/** Moves, then perhaps a score as test sets and our own output have, which is ignored. */
const LINE = /^"?(?<moves>[^\s,;"]*)"?(?:[\s,;]+"?(?:[-+−]?(?:1?\d|2[01])|\?)"?)?[,;]*$/;

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('solve')
    .description(
      say(
        'donne le score exact de positions du Puissance 4',
        'give the exact score of Connect Four positions',
      ),
    )
    .argument('<game>', Object.keys(SOLVERS).join(', '))
    .argument(
      '[moves...]',
      say(
        "les colonnes jouées, comme 4453 ; sinon, une position par ligne de l'entrée standard",
        'the columns played, such as 4453; otherwise, one position a line on standard input',
      ),
    )
    .option(
      '--analyse',
      say(
        `donne le score de chaque colonne (${FULL} si elle est pleine)`,
        `score every column (${FULL} where it is full)`,
      ),
    )
    .option(
      '--nodes',
      say('ajoute le nombre de positions explorées', 'add the number of positions searched'),
    )
    .option(
      '--max-nodes <n>',
      say(
        `répond ${UNKNOWN} plutôt que d'explorer plus de n positions`,
        `answer ${UNKNOWN} rather than search more than n positions`,
      ),
      integer('--max-nodes', 0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      '--no-book',
      say("se passe de la bibliothèque d'ouvertures", 'do without the opening book'),
    )
    .option(
      '--table <megabytes>',
      say('taille de la table du solveur, en Mo', "size of the solver's table, in MB"),
      integer('--table', 1, 2048),
    )
    .action((game: string, positions: string[], flags: Flags) =>
      solveAll(game, positions, flags, terminal),
    );
}

async function solveAll(
  game: string,
  positions: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { Solver } = await choose(SOLVERS, game, { fr: 'Jeu à résoudre', en: 'Game to solve' })();
  const { book, maxNodes, table } = flags;
  const solver = new Solver({ book, maxNodes, tableMegabytes: table });
  const { stdin } = terminal.streams;
  if (positions.length === 0 && stdin.isTTY) {
    terminal.note({
      fr: 'Tapez une position par ligne, comme 4453 ; Ctrl+C pour quitter.',
      en: 'Type one position a line, such as 4453; Ctrl+C to quit.',
    });
  }

  let count = 0;
  for await (const line of positions.length > 0 ? positions : readLines(stdin)) {
    count++;
    try {
      terminal.print(answer(readMoves(line), solver, flags));
    } catch (error) {
      if (!isGameError(error)) throw error;
      const { fr, en } = error.text;
      terminal.note({ fr: `Position ${count}. ${fr}`, en: `Position ${count}. ${en}` });
      terminal.status = 2;
    }
    await terminal.flush();
  }
}

function readMoves(line: string): string {
  const moves = LINE.exec(line.trim())?.groups?.moves;
  if (moves !== undefined) return moves;
  const expected = {
    fr: "des colonnes sans espace, comme 4453, suivies ou non d'un score",
    en: 'columns with no space, such as 4453, with or without a score after them',
  };
  throw mismatch('bad-action', { fr: 'Coups', en: 'Moves' }, expected, line);
}

function answer(moves: string, solver: Solver, flags: Flags): string {
  const start = solver.nodes;
  const fields = [moves, ...scores(moves, solver, flags)];
  if (flags.nodes) fields.push(solver.nodes - start);
  return fields.join(' ');
}

function scores(moves: string, solver: Solver, flags: Flags): (number | string)[] {
  const state = fromMoves(moves);
  try {
    return flags.analyse
      ? solver.analyse(state).map((score) => score ?? FULL)
      : [solver.solve(state)];
  } catch (error) {
    if (isGameError(error) && error.code === 'out-of-nodes') return [UNKNOWN];
    throw error;
  }
}
