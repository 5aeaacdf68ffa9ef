// Ways to use the text of a .py file.
import type { Case, Program, Task } from '@nsi/grader';

export type StandIn<Convention> = Task<Case, Convention>['solution'];

/** By task, right functions that follow a copy's conventions. */
export type StandIns<Convention = unknown> = Readonly<Record<string, StandIn<Convention>>>;

/** The file with a Python expression in place of each of these names. */
export function fill(source: string, blanks: Readonly<Record<string, string | number>>): string {
  return source.replace(/\b[A-Z][A-Z_\d]+\b/g, (name) => String(blanks[name] ?? name));
}

/** These files are ours, and formatted. A parser would hold up each command by a third of a second. */
const definitionsIn = (source: string): { name: string; source: string }[] =>
  [...source.matchAll(/^(?:def|class) (\w+).*(?:\n+[ )].*)*/gm)].map(([source, name]) => ({
    name,
    source,
  }));

/** One function's `def`, alone. */
export function definitionOf(source: string, name: string): string {
  const found = definitionsIn(source).find((one) => one.name === name);
  return found ? `${found.source}\n` : '';
}

/** One function, after the imports and the private helpers of its file. */
export function functionOf(source: string, name: string): string {
  const shared = definitionsIn(source)
    .filter((one) => one.source.startsWith('def ') && !one.name.startsWith('_'))
    .reduce((rest, one) => rest.replace(one.source, ''), source)
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'));
  return `${shared.join('\n')}\n${definitionOf(source, name)}`;
}

/** What a copy calls one of the functions that it is asked for. */
export const nameIn = ({ functions }: Program, id: string): string => functions.get(id)?.name ?? id;
