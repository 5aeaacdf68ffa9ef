import { pythonClient } from '@nsi/rpc';
import { Command } from 'commander';
import { writeFile } from '../files';
import { integer } from '../flags';
import { readLines } from '../serve/lines';
import { Server } from '../serve/server';
import type { Terminal } from '../terminal';

interface Flags {
  readonly client?: string | true;
  readonly timeout: number;
}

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
      '--timeout <seconds>',
      say("durée maximale d'un appel (60 par défaut)", 'longest time for one call (60 by default)'),
      integer('--timeout', 1, 86_400),
      60,
    )
    .action(async ({ client, timeout }: Flags) => {
      if (client === true) terminal.print(pythonClient.trimEnd());
      else if (client !== undefined) await writeFile(client, pythonClient);
      else await serve(terminal, timeout);
    });
}

async function serve(terminal: Terminal, seconds: number): Promise<void> {
  const server = new Server(seconds);
  try {
    for await (const line of readLines(terminal.streams.stdin)) {
      const reply = line === '' ? '' : await server.answer(line);
      if (reply !== '') terminal.print(reply);
      await terminal.flush();
    }
  } finally {
    await server.close();
  }
}
