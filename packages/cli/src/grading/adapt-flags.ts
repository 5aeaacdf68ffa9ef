// The flags that adapt an exercise, which `grade`, `show` and `export` take.
import { mismatch } from '@nsi/core';
import type { Command } from 'commander';
import { integer } from '../flags';
import type { Terminal } from '../terminal';
import { pointsByName } from './book-flags';

type Names = Readonly<Record<string, string>>;

/** The files that go with a solution in Python. `check` takes these too. */
export function addRoleOptions(command: Command, { say }: Terminal): Command {
  return command
    .option(
      '--subject <file>',
      say('le sujet que reçoivent les élèves', 'the subject that pupils get'),
    )
    .option(
      '--tests <file>',
      say(
        'un fichier de tests cachés ; peut être répété',
        'a file of hidden checks; may be repeated',
      ),
      (path: string, earlier: string[] | undefined) => [...(earlier ?? []), path],
    )
    .option(
      '--examples <n>',
      say(
        'rend publics les n premiers assert de chaque tâche',
        'make each task’s first n asserts public',
      ),
      integer('--examples', 0, 100),
    );
}

export function addAdaptOptions(command: Command, terminal: Terminal): Command {
  const { say } = terminal;
  return addRoleOptions(command, terminal)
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
