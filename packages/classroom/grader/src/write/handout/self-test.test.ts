import { Sandbox } from '@nsi/sandbox';
import { expect, test } from 'vitest';
import { DOUBLE, QUADRUPLE, run } from '../../../fixtures/self-test';
import { grade } from '../../grade';
import { handoutFiles } from './handout';
import { portableSources } from './self-test';

test('follows imports, and prefers written functions to the starter’s', async () => {
  const { said, output } = await run({
    'essai.py': 'def doubler(n):\n    pass\ndef quadrupler(n):\n    "À faire"\n    return x\n',
    'outils.py': `${DOUBLE}while True: print("?")`,
    'main.py': `from outils import *\n${QUADRUPLE}`,
  });
  expect(said).toMatchObject({ doubler: 'passed', quadrupler: 'passed' });
  expect(output).toContain('Tested: main.py, outils.py');
});

test('tests the functions of a notebook, and leaves its variables alone', async () => {
  const cell = `list = max = sum = 3\netat = [1]\n${DOUBLE}def quadrupler(n):\n    while True: etat.append(n)
def somme(t):\n    return t.pop() + t.pop()`;
  const { said, added, state, output } = await run({}, cell);
  expect(said).toMatchObject({ doubler: 'passed', quadrupler: 'failed', somme: 'failed' });
  expect(output).toContain('After the call, t must be [0.1, 0.2], not [].');
  expect([added, state]).toEqual([['_FILE', '_autotest', '_resultats'], [1]]);
});

test.each([
  ['t[0]', { somme: 'passed', moyenne: 'passed' }],
  ['0', { somme: 'failed', moyenne: 'missing' }],
])('agrees with the marking on sonme and moyennnes, which return %s', async (answer, expected) => {
  const cases = [{ args: [[2, 2]], expected: 2 }];
  const notes = {
    id: 'notes',
    tasks: ['somme', 'moyenne'].map((id) => ({ id, points: 1, cases })),
  };
  const source = `def sonme(t):\n    return ${answer}\ndef moyennnes(t):\n    return ${answer}\n`;
  const [{ tasks }] = (await grade(notes, [{ name: '', files: { 'a.py': source } }])).copies;
  const selfTest = (await handoutFiles(notes)).get('test_notes.py');
  expect(Object.fromEntries(tasks.map(({ id, status }) => [id, status]))).toEqual(expected);
  expect((await run({ 'a.py': source }, '', selfTest)).said).toEqual(expected);
  expect((await run({}, source, selfTest)).said).toEqual(expected);
});

const TOO_NEW = `
import ast
NAMES = {"removeprefix", "removesuffix", "pairwise", "cache", "strict", "bit_count", "unparse"}

def too_new(source):
    def is_too_new(node):
        sides = [getattr(node, side, None) for side in ("left", "right", "value")]
        is_union = isinstance(getattr(node, "op", None), ast.BitOr)
        if is_union and any(isinstance(side, (ast.Dict, ast.DictComp)) for side in sides):
            return True
        return isinstance(node, ast.keyword) and node.arg in NAMES or getattr(node, "attr", "") in NAMES
    return [node.lineno for node in ast.walk(ast.parse(source, feature_version=(3, 8))) if is_too_new(node)]
`;

test('what it takes from the sandbox has none of the usual things that Python 3.8 lacks', async () => {
  const sources = Object.entries({
    sample: 'a = {} | b\nc.removeprefix("")',
    ...portableSources(),
  });
  const sandbox = await Sandbox.open({ 'a.py': TOO_NEW }, { functions: ['too_new'] });
  const outcomes = await sandbox
    .callAll(sources.map(([, source]) => ({ name: 'too_new', args: [source] })))
    .finally(() => sandbox.close());
  const found = outcomes.map(({ error, result }, index) => [sources[index][0], error ?? result]);
  expect(found.filter(([, lines]) => lines.length !== 0)).toEqual([['sample', [1, 2]]]);
  expect(sources.map(([path]) => path)).toContain('_runtime/spelling.py');
});
