// The flags that say what an exercise is made of, and those that adapt it.
import type { Command } from 'commander';
import { badFlag, integer, repeated } from '../flags';
import type { Terminal } from '../terminal';
import { pointsByName } from './book-flags';

type Names = Readonly<Record<string, string>>;

/** The files that go with a solution in Python. A book holds its own. */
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
      repeated,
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
  const pair = 'est_jouable=ligne_libre';
  throw badFlag('--rename', `ancien=nouveau, comme ${pair}`, `old=new, such as ${pair}`, text);
}
