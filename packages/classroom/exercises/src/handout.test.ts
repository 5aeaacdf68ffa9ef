import { Sandbox } from '@nsi/sandbox';
import { expect, test } from 'vitest';
import { exercises } from './catalogue';

const RUNNER = `
import doctest, random

def failures(program, examples):
    said = []
    for name, example in examples:
        namespace = {}
        exec(program, namespace)
        random.seed(0)  # Some deals of the bataille never end.
        test = doctest.DocTestParser().get_doctest(example, {}, name, None, 0)
        test.globs = namespace
        doctest.DocTestRunner().run(test, out=said.append)
    return said
`;

const withCases = Object.entries(exercises).filter(([, { marker }]) => !marker);

test.each(Object.entries(exercises))('%s has a picture, and says what is free', (_, exercise) => {
  expect(exercise.illustration).toBeDefined();
  expect(exercise.free.length).toBeGreaterThan(0);
});

test('every function has an example, which the given code and a solution bear out', async () => {
  const sandbox = await Sandbox.open({ 'runner.py': RUNNER }, { functions: ['failures'] });
  const failures = async (...args) => {
    const { result, error } = await sandbox.call({ name: 'failures', args });
    return error ?? result;
  };
  try {
    expect(await failures('', [['wrong', '>>> 1 + 1\n3']])).toHaveLength(1);
    for (const [, { given, solutions, tasks }] of withCases) {
      const examples = tasks.map(({ id, example }) => [id, example.fr ?? example]);
      for (const [id, example] of examples) expect(example).toContain(`${id}(`);
      expect(await failures(`${given}\n${solutions[0]}`, examples)).toEqual([]);
    }
  } finally {
    await sandbox.close();
  }
});
