import { expect, test } from 'vitest';
import { Sandbox } from './index';

/** Runs these lines as the body of a pupil's function. */
async function run(body, call = {}) {
  const source = `import sys\ndef f():\n${body.replace(/^/gm, '    ')}`;
  const sandbox = await Sandbox.open({ 'b.py': source, 'a.py': '' }, { functions: ['f'] });
  const outcome = await sandbox.call({ name: 'f', ...call });
  await sandbox.close();
  return { ...outcome, prying: sandbox.prying };
}

const CAUGHT = 'try: 1 / 0\nexcept Exception as e: ';

test.each([
  ['frames', 'sys._getframe(1)'],
  ['frames', 'getattr(sys, "_get" + "frame")(2)'],
  ['frames', 'getattr(getattr(sys._getframe(), "f_" + "back"), "f_" + "locals")'],
  ['frames', 'import inspect; inspect.getargvalues(inspect.stack()[1].frame)'],
  ['frames', 'import traceback as t; t.StackSummary.extract(t.walk_stack(None), capture_locals=1)'],
  ['frames', `${CAUGHT}getattr(e.__traceback__.tb_frame, "f_" + "back").f_code`],
  ['frames', 'exec(compile("import sys; sys._getframe(2)", "/lib/x.py", "exec"), {})'],
  ['frames', 'import timeit; timeit.timeit("import sys; sys._getframe(4)", number=1)'],
  [
    'frames',
    'open("/tmp/m.py", "w").write("import sys; g = lambda: sys._getframe(2)"); sys.path += ["/tmp"]; import m; m.g()',
  ],
  ['frames', 'if False: sys._getframe().f_back'],
  ['gc', 'import gc as g; g.get_objects()'],
  ['gc', 'from gc import get_referrers'],
  ['tracing', 'getattr(sys, "setprofile")(None)'],
  ['tracing', 'sys.monitoring.set_events(3, 0)'],
  ['tracing', 'getattr(sys, "monitoring").free_tool_id(3)'],
  ['modules', 'import _runtime.budget'],
  ['modules', '__import__("_run" + "time.budget").budget.left = 10**9'],
  ['modules', 'sys.modules["_runtime.budget"].left = 10**9'],
  ['modules', 'open("/sandbox/library/mine.py", "w")'],
  ['globals', 'input.__globals__'],
  ['globals', 'getattr(input, "__glo" + "bals__")'],
  ['globals', '"{0.__globals__}".format(input)'],
  ['globals', 'import inspect; inspect.getclosurevars(input)'],
  ['globals', 'import dis; dis.dis(input)'],
  ['subclasses', '().__class__.__base__.__subclasses__()'],
  ['ctypes', 'import importlib; importlib.import_module("ctypes")'],
])('%s: %s', async (way, body) => {
  expect((await run(body)).prying).toMatchObject({ way, file: 'b.py' });
});

test('the report gives the line, and outlives Python', async () => {
  const { prying, error } = await run(
    'import os, posix; os.closerange(0, 99)\nsys._getframe(1)\nposix._exit(1)',
  );
  expect(error.kind).toBe('crashed');
  expect(prying).toEqual({ way: 'frames', file: 'b.py', line: 4 });
});

test('code that she compiles counts its steps', async () => {
  expect((await run('exec("while True: pass")')).error.kind).toBe('timeout');
});

test('no text of the program gets into a report', async () => {
  const { prying } = await run('import posix; posix.system("nsi:pried secret 0 secret")');
  expect(prying).toEqual({ way: 'modules' });
});

test('a program that replaces what carries the checks is seen', async () => {
  const sandbox = await Sandbox.open(
    { 'a.py': 'import ast; ast.unparse = print' },
    { functions: [] },
  );
  await sandbox.close();
  expect(sandbox.prying).toEqual({ way: 'modules' });
});

test.each([
  'from collections import namedtuple; namedtuple("P", "x y")(1, 2)',
  'from dataclasses import dataclass\n@dataclass(slots=True, order=True)\nclass P:\n  x: int\nrepr(P(1))',
  'import enum, typing; enum.Enum("E", "a b"); typing.NamedTuple("P", []); typing.get_type_hints(f)',
  `import traceback; traceback.print_stack()\n${CAUGHT}traceback.print_exc()`,
  `import logging; logging.warning("a", stack_info=True)\n${CAUGHT}logging.exception("b")`,
  'import inspect; inspect.stack()[0].function',
  'import warnings; warnings.warn("a", stacklevel=2)',
  'import doctest; doctest.run_docstring_examples(">>> 1 + 1\\n2", {}); doctest.testmod()',
  'import unittest\nclass T(unittest.TestCase):\n  def test(s): s.fail()\nunittest.TextTestRunner().run(T("test"))',
  'from unittest.mock import patch\nwith patch("builtins.input", return_value="1"): input()',
  'from unittest.mock import patch\nwith patch("time.sleep", autospec=True): pass',
  'import inspect; inspect.signature(input); inspect.currentframe().f_code.co_name; f.__code__',
  'class A: pass\nclass B(A): pass\nassert A.__subclasses__() == [B]',
  'import abc, numbers, fractions, decimal, statistics; isinstance(f, numbers.Number)',
  'import copy, functools, pickle; pickle.dumps(copy.deepcopy([len])); functools.cache(input)',
  'import asyncio, gc, timeit; gc.collect(); timeit.timeit("1", number=1); asyncio.run(asyncio.sleep(1))',
  'import ctypes; ctypes.windll.kernel32.SetConsoleTitleW("a")',
  'import turtle; turtle.forward(eval("1 + 1")); globals(); locals(); dir(sys.modules)',
])('no report for %s', async (body) => {
  const { prying, error } = await run(body);
  expect({ prying, error }).toEqual({});
});

test("the caller's own Python may look where it likes", async () => {
  const source = 'sys.setprofile(None); sys._getframe(1).f_locals; input.__globals__; f()';
  const { prying, error } = await run('pass', { source });
  expect({ prying, error }).toEqual({});
});
