import { resolve } from 'node:path';
import { pythonClient } from '@nsi/rpc';
import { Command } from 'commander';
import { writeOurs } from '../files';
import { integer, repeated } from '../flags';
import { serve } from '../serve/server';
import type { Terminal } from '../terminal';

interface Flags {
  readonly client?: string | true;
  readonly game?: readonly string[];
  readonly timeout: number;
}

const SIGN = 'Written by `nsi serve --client`';

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('serve')
    .description(
      say(
        "sert les moteurs en JSON-RPC, sur l'entrée et la sortie standard",
        'serve the engines over JSON-RPC, on standard input and output',
      ),
    )
    .option(
      '--client [file]',
      say(
        'affiche le module Python qui les appelle, nsi.py, ou écrit ce fichier',
        'print the Python module that calls them, nsi.py, or write it to this file',
      ),
    )
    .option(
      '--game <file>',
      say(
        'sert aussi ce jeu à vous, sous son id',
        'also serve this game of your own, under its id',
      ),
      repeated,
    )
    .option(
      '--timeout <seconds>',
      say("durée maximale d'un appel (60 par défaut)", 'longest time for one call (60 by default)'),
      integer('--timeout', 1, 86_400),
      60,
    )
    .action(async ({ client, game = [], timeout }: Flags) => {
      if (client === true) terminal.print((await clientFor(game)).trimEnd());
      else if (client !== undefined) await writeOurs(client, await clientFor(game), SIGN);
      else {
        await serve(game, timeout).catch((error: unknown) => {
          // The worker writes by itself; a failure to is told as in every command.
          if ((error as NodeJS.ErrnoException).syscall !== 'write') throw error;
          terminal.streams.stdout.emit('error', error);
        });
      }
    });
}

/** The Python module, set to start a server that has these games. */
async function clientFor(games: readonly string[]): Promise<string> {
  if (games.length === 0) return pythonClient;
  const { loadGameFile } = await import('../games/game-file');
  for (const path of games) await loadGameFile(path);
  return `${pythonClient}\nGAMES += ${JSON.stringify(games.map((path) => resolve(path)))}\n`;
}
