import { resolve } from 'node:path';
import { Command } from 'commander';
import { writeOurs } from '../files';
import type { Terminal } from '../terminal';

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  return new Command('desk')
    .description(
      say(
        'écrit le bureau : tout le correcteur en une page, sans rien à installer',
        'write the desk: the whole grader in one page, with nothing to install',
      ),
    )
    .option(
      '--out <file>',
      say('fichier à écrire (nsi.html sinon)', 'the file to write (else nsi.html)'),
    )
    .action(async ({ out = 'nsi.html' }: { out?: string }) => {
      const { deskPage } = await import('@nsi/desk');
      await writeOurs(out, await deskPage(), '<title>Bureau NSI</title>');
      terminal.print(resolve(out));
      terminal.note({
        fr: 'Ouvrez ce fichier d’un double clic. Il fonctionne hors ligne, et peut être copié sur un autre ordinateur.',
        en: 'Double-click this file to open it. It works offline, and can be copied to another computer.',
      });
    });
}
