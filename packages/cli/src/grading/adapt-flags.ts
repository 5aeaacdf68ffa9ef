// The flags that adapt an exercise, which `grade`, `show` and `export` take.
import { mismatch } from '@nsi/core';
import type { Command } from 'commander';
import type { Terminal } from '../terminal';
import { pointsByName } from './book-flags';

type Names = Readonly<Record<string, string>>;

export function addAdaptOptions(command: Command, { say }: Terminal): Command {
  return command
    .option(
      '--points <a=n,b=m>',
      say('change les points de ces fonctions', 'change the points of these functions'),
      pointsByName('--points'),
    )
    .option(
      '--rename <old=new>',
      say('donne à une fonction le nom de votre sujet', 'give a function the name in your handout'),
      names,
    );
}

/** PowerShell hands over `a=b,c=d` as `a=b c=d`. The flag may be repeated. */
function names(text: string, earlier: Names = {}): Names {
  const pairs = text
    .normalize()
    .replace(/\s*=\s*/g, '=')
    .trim()
    .split(/[,\s]+/)
    .map((pair) => pair.split('='));
  if (pairs.every((pair) => pair.length === 2)) {
    return { ...earlier, ...Object.fromEntries(pairs.map(([old, name]) => [old, name])) };
  }
  const expected = {
    fr: 'ancien=nouveau, comme est_jouable=ligne_libre',
    en: 'old=new, such as est_jouable=ligne_libre',
  };
  throw mismatch('bad-options', { fr: '--rename', en: '--rename' }, expected, text);
}
