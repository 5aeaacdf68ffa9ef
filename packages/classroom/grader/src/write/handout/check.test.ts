import { expect, test } from 'vitest';
import { checkExercise } from './check';

test('tries a solution, the faults, the starter and nonsense, and tells what goes uncaught', async () => {
  const double = {
    id: 'double',
    points: 1,
    cases: [{ args: [2], expected: 4 }],
    solution: 'def double(n):\n    return 2 * n',
  };
  const faults = ['n * n', 'n'].map((answer) => {
    return { task: 'double', source: `def double(n):\n    return ${answer}` };
  });
  const checks = await checkExercise({ id: 'essai', tasks: [double], faults }, { locale: 'en' });
  expect(checks.map(({ kind, problems }) => [kind, ...problems])).toEqual([
    ['solution'],
    ['fault', 'double: the fault passes every test. Add a case that shows it.'],
    ['fault'],
    ['starter'],
    ...Array(3).fill(['nonsense']),
  ]);
});
