import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './index';

async function open(source) {
  const sandbox = await Sandbox.open({ 'main.py': source }, { functions: ['f'] });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

test('one clock advances for time and datetime, alike in each call', async () => {
  const sandbox = await open(`import time
from datetime import date, datetime, timedelta
def f():
    start, counter = datetime.now(), time.perf_counter()
    time.sleep(60)
    while datetime.now() < start + timedelta(seconds=62): pass
    lag = time.time() - datetime.now().timestamp()
    return [round(time.perf_counter() - counter), abs(lag) < 1, str(date.today()), time.time()]`);
  const [first, second] = await sandbox.callAll([{ name: 'f' }, { name: 'f' }]);
  expect(first.result.slice(0, 3)).toEqual([62, true, '2025-01-01']);
  expect(second.result).toEqual(first.result);
});

test("sys.maxsize is a 64-bit machine's", async () => {
  const sandbox = await open('import sys\ndef f(): return sys.maxsize');
  expect((await sandbox.call({ name: 'f' })).result).toBe(2n ** 63n - 1n);
});

test.each([
  ['from tkinter import *\ndef f(c: Canvas): pass', []],
  ['from pile import *\ndef f(p: Pile): pass', []],
  ['from math import *\ndef f(p: Pile): pass\nclass Pile: pass', [{ file: 'main.py', line: 2 }]],
])('an annotation may come from import *: %s', async (source, places) => {
  expect((await open(source)).program.newerSyntax).toEqual(places);
});
