// The self-tests as pupils run them. Python 3.8, the oldest that they promise, is used if it is there.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handoutFiles } from '@nsi/grader';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exercises } from './catalogue';

const python = ['python3.8', 'python3', 'python'].find(
  (name) => spawnSync(name, ['-V']).status === 0,
);

async function handedOut(exercise) {
  const files = [...(await handoutFiles(exercise, { locale: 'en' }))];
  return files.filter(([name]) => name.endsWith('.py'));
}

/** Whether each function that is tried passes. */
function tried([[starter], [name, source]], program) {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-élève-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), source);
  writeFileSync(join(folder, starter), program);
  const { stdout } = spawnSync(python, [join(folder, name)], { encoding: 'utf8', input: '' });
  return [...stdout.matchAll(/^\S+ (passes|needs mending)/gm)].map((line) => line[1] === 'passes');
}

test.each(['bataille', 'connect4', 'connect4-console', 'street', 'street-modules'])(
  '%s has no example that every right copy passes',
  async (id) => expect(await handedOut(exercises[id])).toHaveLength(1),
);

describe.skipIf(!python)('under CPython', () => {
  test.each(Object.keys(exercises))('%s passes its solutions, and not its starter', async (id) => {
    const files = await handedOut(exercises[id]);
    if (files.length === 1) return;
    expect(new Set(tried(files, files[0][1]))).toContain(false);
    const windowless = exercises[id].solutions.filter((source) => !/tkinter|pyglet/.test(source));
    for (const source of windowless) expect(new Set(tried(files, source))).toEqual(new Set([true]));
  });

  test('a table filled at the top level, an ellipsis and her own exception are right', async () => {
    const example = `>>> carres(3)
(0, 1, 4)
>>> carres(9)  # doctest: +ELLIPSIS
[0, 1, ..., 64]
>>> carres(-1)
Traceback (most recent call last):
Refus: non`;
    const task = { id: 'carres', points: 1, example, cases: [{ args: [1], expected: [0] }] };
    const files = await handedOut({ id: 'essai', tasks: [task] });
    const program = `class Refus(Exception): pass
TABLE = []
while len(TABLE) < 10: TABLE.append(len(TABLE) ** 2)
def carres(n):
    print("n vaut", n)
    if n < 0: raise Refus("non")
    return TABLE[:n]
input()`;
    expect(tried(files, program)).toEqual([true]);
    expect(tried(files, program.replace('** 2', '* 2'))).toEqual([false]);
  });
});
