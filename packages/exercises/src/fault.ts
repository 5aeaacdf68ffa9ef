import type { Fault } from '@nsi/grader';

/** A planted fault. Its task is the last function that the source defines. */
export function fault(mistake: string, source: string): Fault {
  const names = [...source.matchAll(/^def (\w+)/gm)].map(([, name]) => name);
  return { task: names[names.length - 1], mistake, source };
}
