import type { Probe } from '@nsi/grader';
import { definitionOf } from '../python';
import { IMPORT, PARTS, STEPS, type Aftermath } from './aftermath';
import { Box, isAt } from './box';
import given from './given.py';
import { isTooDense, Scene } from './scene';

/** The two functions that the class is given, written our way. */
export const HELPERS = {
  trait: definitionOf(given, 'trait'),
  rectangle: definitionOf(given, 'rectangle'),
};

const HELPER_TESTS = {
  trait: {
    args: '10, 20, 50, 80',
    isRight: ({ paint: { strokes } }: Scene) =>
      strokes.length > 0 &&
      strokes.every(({ from, to }) =>
        [from, to].every((end) => isAt(end, [10, 20]) || isAt(end, [50, 80])),
      ),
  },
  rectangle: {
    args: '70, 20, 40, 30, 16, 32, 48',
    isRight: (scene: Scene) => {
      const wanted = Box.standing(70, 20, { width: 40, height: 30 });
      const isFull = [55, 85].every((x) =>
        [25, 45].every((y) => scene.paint.colourAt([x, y]) === '#102030'),
      );
      const isClean = scene.points().every(([x]) => x >= wanted.left - 1);
      return isFull && isClean && scene.boxes([40, 40], [30, 30]).some((box) => box.isSame(wanted));
    },
  },
};

/** The given helpers that the copy calls but lacks, or has spoilt. One with other parameters is her own. */
export async function faultyHelpers(
  probe: Probe,
  seen: readonly Aftermath[],
): Promise<(keyof typeof HELPERS)[]> {
  const { functions, defined, absentModules } = probe.program;
  const name = [...PARTS, ...functions.keys()].find((id) => functions.has(id)) ?? '';
  const faulty: (keyof typeof HELPERS)[] = [];
  for (const helper of functions.size > 0 ? (['trait', 'rectangle'] as const) : []) {
    if (!defined.includes(helper)) {
      const isBlank = seen.some(({ error, drawing }) => error === '' && !drawing);
      const isNamed = seen.some(({ error }) => error.includes(`'${helper}'`));
      if (isNamed || isBlank || absentModules.length > 0) faulty.push(helper);
      continue;
    }
    const { args, isRight } = HELPER_TESTS[helper];
    const source = `${IMPORT}_turtle.colormode(255)
_lieux = [globals()] + [vars(m) for m in globals().values() if type(m) is type(_turtle)]
next(lieu["${helper}"] for lieu in _lieux if "${helper}" in lieu)(${args})`;
    const [{ error, drawing }] = await probe.callAll([{ name, source, steps: STEPS }]);
    const isHerOwn = error?.type === 'TypeError' && error.message.startsWith(`${helper}(`);
    const works = !error && drawing && !isTooDense(drawing) && isRight(new Scene(drawing));
    if (!isHerOwn && !works) faulty.push(helper);
  }
  return faulty;
}
