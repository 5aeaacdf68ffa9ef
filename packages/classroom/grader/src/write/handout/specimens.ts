// The programs that an exercise is tried on.
import type { Text } from '@nsi/core';
import type { Program } from '@nsi/sandbox';
import { isFunction, type Fault } from '../../exercise/exercise';
import { mainGuardIn } from '../../python/syntax';
import { LABELS } from './check-messages';
import type { Assignment } from './assignment';
import { starterOf } from './starter';

export interface Specimen {
  readonly kind: 'solution' | 'fault' | 'starter' | 'nonsense';
  readonly name: Text;
  /** A fault's source goes after the first solution. */
  readonly source: string;
  readonly fault?: Fault;
}

/** Answers that no function should get away with, and that no judge should choke on. */
const NONSENSE = ['None', "'?'", '[[-7], None]'];

/** The first is always a solution: an exercise that has none is asked for one by its starter. */
export function specimensOf(assignment: Assignment): Specimen[] {
  const { exercise, solutions, parts } = assignment;
  const starter = starterOf(assignment);
  const functions = parts.filter(({ task }) => isFunction(task));
  const always = (answer: string): string =>
    functions.map(({ task }) => `def ${task.id}(*arguments):\n    return ${answer}\n`).join('');
  return [
    ...(solutions.length > 0 ? solutions : [starter]).map((source, index): Specimen => {
      return { kind: 'solution', name: LABELS.solution(index + 1), source };
    }),
    ...(exercise.faults ?? []).map((fault, index): Specimen => {
      return { kind: 'fault', name: LABELS.fault(index + 1, fault), source: fault.source, fault };
    }),
    { kind: 'starter', name: LABELS.starter, source: starter },
    ...(functions.length > 0 && !exercise.marker?.audit ? NONSENSE : []).map((answer): Specimen => {
      return { kind: 'nonsense', name: LABELS.nonsense(answer), source: always(answer) };
    }),
  ];
}

/** A fault goes last, but before the main guard that starts a whole program. */
export function planted(solution: string, fault: string): string {
  const guard = mainGuardIn(solution);
  const at = guard ?? solution.length;
  return `${solution.slice(0, at)}\n${fault}${guard === undefined ? '' : '\n'}${solution.slice(at)}`;
}

/** To save time, faults share a copy if each is a lone function that has no dealings with the others. */
export function grouped(specimens: readonly Specimen[], solution: Program): Specimen[][] {
  const reach = ({ task, source }: Fault): Set<string> => {
    const reached = new Set([task, ...source.split(/[^\p{L}\d_]+/u)]);
    for (const id of reached) solution.functions.get(id)?.calls.forEach((to) => reached.add(to));
    return reached;
  };
  const isLone = (fault?: Fault): fault is Fault =>
    fault?.source.match(/^\S/gm)?.length === 1 && solution.functions.has(fault.task);
  const areApart = (a?: Fault, b?: Fault): boolean =>
    isLone(a) && isLone(b) && !reach(a).has(b.task) && !reach(b).has(a.task);
  const groups: Specimen[][] = [];
  for (const specimen of specimens) {
    const group = groups.find((all) => all.every(({ fault }) => areApart(fault, specimen.fault)));
    if (group) group.push(specimen);
    else groups.push([specimen]);
  }
  return groups;
}
