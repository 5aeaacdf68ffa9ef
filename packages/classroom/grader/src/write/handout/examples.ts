// Examples as at Python's prompt: those that a statement shows, and those that can be run as tests.
import { repr } from '@nsi/sandbox';
import type { Case } from '../../exercise/case';
import type { Exercise, Task } from '../../exercise/exercise';
import { definitionsIn, variablesIn } from '../../python/syntax';
import type { Part } from './part';
import { WIDTH } from './wrap';

/** A short call with its answer. */
export function exampleOf(task: Task, cases: readonly Case[]): string {
  return middleOf(task.judge ? [] : cases, ({ args, expected, after }) =>
    expected === undefined || after
      ? []
      : [`>>> ${task.id}(${args.map(repr).join(', ')})`, repr(expected)],
  );
}

/** What every right copy passes. It may be empty. */
export function sureExampleOf(part: Part, exercise: Exercise): string {
  const { task, example, cases } = part;
  // A teacher's examples are part of her marking. What another marker accepts cannot be told.
  if (exercise.marker) return exercise.marker.publicPart ? example : '';
  if (exercise.conventions || task.variants) return '';
  if (task.judge) return assertionOf(part);
  const shown = task.free ? '' : beforeGiven(example, exercise.given ?? '');
  return shown.includes('>>> ') ? shown : exampleOf(task, cases);
}

function assertionOf({ task, parameters, cases }: Part): string {
  return middleOf(cases, ({ args, check, raises }) => {
    if (check === undefined || raises || args.length !== parameters.length) return [];
    return [
      ...args.map((value, index) => `${parameters[index]} = ${repr(value)}`),
      `resultat = ${task.id}(${parameters.join(', ')})`,
      `assert ${check}`,
    ].map((line) => `>>> ${line}`);
  });
}

/** The smallest cases are the edge cases, which show little. */
function middleOf(cases: readonly Case[], linesOf: (one: Case) => string[]): string {
  const fits = (line: string): boolean => line.length < WIDTH - 4 && !line.includes('\n');
  const short = cases
    .filter(({ setup }) => setup === undefined)
    .map(linesOf)
    .filter((lines) => lines.length > 0 && lines.every(fits));
  return short.at(short.length >> 1)?.join('\n') ?? '';
}

/** A right copy need not keep the given code, so the example stops where it would be used. */
function beforeGiven(example: string, given: string): string {
  const defined = [...definitionsIn(given).map(({ name }) => name), ...variablesIn(given)];
  const steps = example.split(/^(?=>>> )/m);
  const first = steps.findIndex((step) =>
    step.split(/[^\p{L}\d_]+/u).some((word) => defined.includes(word)),
  );
  if (first === -1) return example;
  const kept = steps.slice(0, first).join('').trim();
  return kept.split('\n').every((line) => /^(>>>|\.\.\.) /.test(line)) ? '' : kept;
}
