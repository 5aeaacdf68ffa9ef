import { definitionsIn, type Copy, type Exercise, type Task } from '@nsi/grader';
import { exercises } from './catalogue';

/** A copy that asks questions counts as this many functions of an exercise that plays it whole. */
const WHOLE_PROGRAM = 3;
const LEAST_FUNCTIONS = 2;

type Definition = ReturnType<typeof definitionsIn>[number];

const isWhole = ({ marker }: Exercise): boolean => marker?.sandbox?.functions?.length === 0;

/**
 * The exercise of the catalogue of which the copies write at least twice as many functions as of
 * this one, if any. Nothing is run: functions are told by their name and number of parameters.
 */
export async function betterFit(
  asked: Exercise,
  copies: Iterable<Copy> | AsyncIterable<Copy>,
): Promise<Exercise | undefined> {
  const others = Object.values(exercises).filter(
    (other) => other.id !== asked.id && (!isWhole(other) || other.id.startsWith(`${asked.id}-`)),
  );
  const scores = new Map([asked, ...others].map((exercise) => [exercise, 0]));
  let count = 0;
  for await (const { files } of copies) {
    const source = Object.values(files).join('\n');
    const headers = Object.values(files)
      .flatMap(definitionsIn)
      .flatMap((one) => [one, ...one.members]);
    count += Number(source !== '');
    for (const [exercise, score] of scores) {
      const played = exercise === asked ? exercise.tasks.length : WHOLE_PROGRAM;
      const gain = isWhole(exercise)
        ? played * Number(source.includes('input('))
        : exercise.tasks.filter((task) => headers.some((header) => defines(header, task))).length;
      scores.set(exercise, score + gain);
    }
  }
  const scoreOf = (exercise: Exercise): number => scores.get(exercise) ?? 0;
  const least = Math.max(1, LEAST_FUNCTIONS * count, 2 * scoreOf(asked));
  return others
    .filter((other) => scoreOf(other) >= least)
    .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function defines({ name, parameters, defaults }: Definition, task: Task): boolean {
  if (name.toLowerCase() !== task.id.split('.').at(-1)?.toLowerCase()) return false;
  const countOf = (names: readonly string[]): number =>
    names.filter((one) => one !== 'self').length;
  const [given, asked] = [countOf(parameters), countOf(task.parameters ?? parameters)];
  return given - defaults <= asked && asked <= given;
}
