// nsi.py with a real process. What needs none is tested under Pyodide, in @nsi/rpc.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasPython, python } from '../../fixtures/python';

const example = (name) => readFileSync(`examples/python/${name}`, 'utf8');

function judge(copy) {
  const files = { 'autograder.py': example('autograder.py'), 'copy.py': copy };
  return python(['autograder.py', 'copy.py'], { files });
}

/** What a script prints, which must end cleanly and warn of nothing. */
function printed(script, options) {
  const helper = `import os, sys, nsi
from nsi import *
def attempt(action):
    try: print(action())
    except nsi.Error as error: print(type(error).__name__, error)
`;
  const { status, stdout, stderr } = python(['-c', helper + script], options);
  expect([status, stderr]).toEqual([0, '']);
  return stdout.trimEnd().split(/\r?\n/);
}

describe.runIf(hasPython)('under CPython', () => {
  test('the example passes a right game', () => {
    expect(judge(example('puissance4.py'))).toMatchObject({ status: 0, stderr: '' });
  });

  test('the example shows the board that a wrong game misjudges', () => {
    const { status, stderr } = judge(example('puissance4.py').replace(', (1, -1)]', ']'));
    expect(status).toBe(1);
    expect(stderr).toMatch(/^a_gagne\(grille, \d\) should be True on:\s+1 2 3/);
  });

  test('run_program runs the calling file, up to a question too many', () => {
    const program = `from nsi import run_program
print("é", input("? ") * 2, input())
assert run_program("a") == "? "
assert run_program("a", 1) == "? é aa 1\\n"`;
    const runner =
      'import io, sys, runpy; sys.stdin = io.StringIO("x\\ny"); runpy.run_path("p.py")';
    const files = { 'p.py': program };
    expect(python(['-c', runner], { files })).toMatchObject({ status: 0, stderr: '' });
  });

  test("a game of one's own is served, and unseeded bots differ from run to run", () => {
    const files = { 'obstruction.js': readFileSync('examples/games/obstruction.js', 'utf8') };
    const script = `
nsi.GAMES.append('obstruction.js')
match = Match('obstruction')
while match.outcome is None: match.play(match.bot_move('random'), match.to_play[0])
print(match.save()['game'], match.seed, sep='\\n')`;
    const [first, second] = [printed(script, { files }), printed(script, { files })];
    expect(first[0]).toBe('obstruction');
    expect(first[1]).not.toBe(second[1]);
  });

  test('a missing command, and a command that cannot be read', () => {
    const script = `
for line in ['no-such-nsi', '"unclosed']:
    os.environ['NSI_COMMAND'] = line
    attempt(lambda: Match(connect4))`;
    expect(printed(script)).toEqual([
      expect.stringMatching(/^ServerError The command 'no-such-nsi' was not found.*NSI_COMMAND/),
      expect.stringMatching(/^ServerError NSI_COMMAND cannot be read/),
    ]);
  });

  test('a server that fails, says something else, or never answers', () => {
    const files = {
      'fail it.py': 'import sys; sys.exit("no luck")',
      'chat it.py': 'print("Proceed? (y)")',
      'wait it.py': `import subprocess, sys; subprocess.run([sys.executable, '-c', 'import time; time.sleep(600)'])`,
    };
    const script = `
for name in ['fail', 'chat', 'wait']:
    nsi.TIMEOUT = 0.1 if name == 'wait' else 90
    os.environ['NSI_COMMAND'] = f'"{sys.executable}" "{name} it.py"'
    attempt(lambda: grid.split_lines('x' * 1_000_000 if name == 'wait' else ''))`;
    expect(printed(script, { files })).toEqual([
      expect.stringMatching(/^ServerError .* has ended \(exit status 1\)/),
      'no luck',
      expect.stringMatching(/^ServerError .*Proceed.* is not JSON-RPC/),
      expect.stringMatching(/^ServerError .* gave no answer in 0.1 s/),
    ]);
  });

  test('after a server dies another starts, and an old match never names a new one', () => {
    const script = `
old = Match(connect4)
nsi._link.exchange._child.kill()
attempt(lambda: old.play(3))
new = Match(card_row, {'seed': 'é♥'})
attempt(lambda: old.outcome)
attempt(lambda: new.save()['options'] == {'seed': 'é♥'} and cards.suit_symbol('hearts') == '♥')`;
    const env = { LC_ALL: 'C', PYTHONUTF8: '0', PYTHONCOERCECLOCALE: '0' };
    const ascii = script.replaceAll('é', '\\xe9').replaceAll('♥', '\\u2665');
    expect(printed(ascii, { env })).toEqual([
      expect.stringMatching(/^ServerError .* has ended/),
      'ServerError The server that held this match is gone.',
      'True',
    ]);
  });

  test.runIf(process.platform !== 'win32')(
    'a fork has its own server; a path needs no quotes',
    () => {
      const files = { 'my nsi': '#!/bin/sh\neval exec "$REAL" serve' };
      const script = `
os.environ.update(REAL=os.environ['NSI_COMMAND'], NSI_COMMAND=os.path.abspath('my nsi'))
match = Match(connect4)
if os.fork() == 0:
    attempt(lambda: match.play(3))
    attempt(lambda: core.opponent(1))
    sys.stdout.flush()
    os._exit(0)
os.wait()
attempt(lambda: match.save()['actions'])`;
      const quiet = `import warnings; warnings.simplefilter('ignore')${script}`;
      expect(printed(quiet, { files })).toEqual([expect.stringContaining('is gone'), '2', '[]']);
    },
  );
});
