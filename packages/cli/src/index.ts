import { Socket } from 'node:net';
import { localise } from '@nsi/core';
import { causeOf, unswallow, wholeWrites } from './files';
import { chooseLocale } from './locale';
import { BAD_INPUT, main } from './main';

const args = process.argv.slice(2).flatMap(unswallow);
// A terminal and a pipe are sockets; what is left is a file.
const stdout = process.stdout instanceof Socket ? process.stdout : wholeWrites(1);

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault of ours.
  if (error.code === 'EPIPE') process.exit(0);
  const { fr, en } = causeOf(error);
  const text = {
    fr: `La sortie n’a pas pu être écrite en entier : ${fr}.`,
    en: `The output could not be written in full: ${en}.`,
  };
  process.stderr.write(`${localise(text, chooseLocale(args, process.env).locale)}\n`);
  process.exit(BAD_INPUT);
});
// There is nowhere left to tell of this one, and the results may still get out.
process.stderr.on('error', () => undefined);

process.exitCode = await main(args, {
  stdout,
  stderr: process.stderr,
  env: process.env,
  get stdin() {
    return process.stdin; // opened only by the commands that read it
  },
});
