import { Sandbox } from '@nsi/sandbox';
import { expect, test, vi } from 'vitest';
import { checkExercise, grade, loadPythonExercise } from '../../index';

const SOURCE = `"""Sommes"""
import sys

def somme(t):
    """
    >>> somme([1, 2])
    3
    """
    return t[0] + somme(t[1:]) if t else 0

def double(n):
    """
    >>> double(1)
    2
    """
    return n + n

def test_somme():
    calls = []
    sys.setprofile(lambda frame, event, arg: calls.append(frame.f_code.co_name))
    total = somme([40, 2])
    sys.setprofile(None)
    assert total == 42 and calls.count("somme") > 1

def test_double():
    assert double(617) == 1234

test_somme()
`;
const SOMME = 'def somme(t): return somme(t[:-1]) + t[-1] if t else 0\n';
const exercise = await loadPythonExercise({ main: 'sommes.py', files: { 'sommes.py': SOURCE } });
const mark = async (source) =>
  (await grade(exercise, [{ name: '', files: { 'tp.py': source } }])).copies[0];

test('a copy that pries has no mark, and nothing of its own is reported', async () => {
  const report = await mark(`${SOMME}def double(n):
    print("printed", getattr(somme, "__glo" + "bals__"), getattr(input, "__glo" + "bals__"))
    return "returned"`);
  expect(report).toMatchObject({ mark: null, review: true, tasks: [] });
  expect(JSON.stringify(report)).not.toMatch(/printed|returned/);
});

test("a teacher's check may trace a copy", async () => {
  expect(await mark(`${SOMME}def double(n): return 2 * n`)).toMatchObject({
    mark: 20,
    review: false,
  });
  expect((await checkExercise(exercise)).flatMap(({ problems }) => problems)).toEqual([]);
});

test('she may trace at the top level too, and through a helper', async () => {
  const tracing = `def _espion(frame, event, arg): calls.append(event)
def _espionner(): sys.settrace(_espion)
calls = []
_espionner()
somme([1])
sys.settrace(None)
assert somme([5]) == 5 and calls
`;
  const traced = await loadPythonExercise({ main: 's.py', files: { 's.py': SOURCE + tracing } });
  const checks = await checkExercise(traced);
  expect(checks.flatMap(({ problems }) => problems)).toEqual([]);
  expect(checks.findLast(({ kind }) => kind === 'solution').notes).toEqual([]);
});

test("a copy's Python gets neither the solution nor another task's checks", async () => {
  await mark(SOMME);
  const run = vi.spyOn(Sandbox.prototype, 'run');
  await mark(SOMME);
  const sent = JSON.stringify(run.mock.calls);
  expect(sent).toContain('[40, 2]');
  expect(sent).not.toMatch(/t\[1:\]|n \+ n|1234/);
});
