import { expect, test } from 'vitest';
import { checkExercise } from './check';

const double = {
  id: 'double',
  points: 1,
  cases: [0, 2, 5].map((n) => ({ args: [n], expected: 2 * n })),
  solution: 'def double(n):\n    return 2 * n',
};
const divisor = {
  id: 'diviseur',
  points: 1,
  parameters: ['n'],
  cases: [4, 15].map((n) => ({ args: [n], check: 'resultat > 1 and n % resultat == 0' })),
  judge: ({ args: [n], result }) => typeof result === 'number' && result > 1 && n % result === 0,
  solution: 'def diviseur(n):\n    return n',
};
const fault = (task, body, mistake) => ({ task, mistake, source: `def ${task}(n):\n    ${body}` });

async function said(exercise) {
  const checks = await checkExercise({ id: 'essai', ...exercise }, { locale: 'en' });
  const lines = checks.map(({ name, problems, notes }) => [name, [...problems, ...notes].join()]);
  return Object.fromEntries(lines.filter(([, text]) => text !== ''));
}

test('tells which of several faults goes uncaught or misnamed', async () => {
  const faults = [
    fault('double', 'return abs(2 * n)'),
    fault('diviseur', 'return 2'),
    fault('double', 'print(2 * n)', 'no-return'),
  ];
  expect(await said({ tasks: [double, divisor], faults })).toEqual({
    'Fault 1 must be caught in double':
      'double: the fault passes every test. Add a case that shows it.',
    'Fault 3 must be caught in double (no-return)':
      'double: the mistake should be named no-return, but print-instead-of-return is.',
  });
});

test('finds a wrong solution, an absent one, and a judge that lets anything through', async () => {
  const tasks = [
    { ...double, solution: 'def double(n):\n    return n * n' },
    { ...divisor, solution: undefined, judge: ({ result }) => result !== null },
  ];
  const found = await said({ tasks });
  expect(found['Solution 1 must get 20/20']).toMatch(
    /double: should pass[^]*double\(5\)[^]*diviseur: no solution/,
  );
  expect(found["Always returning '?' must earn nothing"]).toMatch(/^diviseur: this answer passes/);
});

test('finds a check that refuses a right answer', async () => {
  const cases = [{ args: [15], check: 'resultat == 3' }];
  const found = await said({
    tasks: [{ ...divisor, cases }],
    faults: [fault('diviseur', 'return 2')],
  });
  expect(found['Fault 1 must be caught in diviseur']).toMatch(/fails on the solution/);
});

test('blames the exercise for a judge that only expects sensible answers', async () => {
  const tasks = [{ ...divisor, judge: ({ result }) => result.toFixed() !== '1' }];
  await expect(said({ tasks })).rejects.toMatchObject({
    code: 'bad-exercise',
    details: { task: 'diviseur' },
  });
});

test('refuses a fault for no task', async () => {
  await expect(said({ tasks: [double], faults: [fault('triple', 'return 0')] })).rejects.toThrow(
    /a task among double/,
  );
});
