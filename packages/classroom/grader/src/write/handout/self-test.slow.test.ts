import { expect, test } from 'vitest';
import { DOUBLE, QUADRUPLE, run } from '../../../fixtures/self-test';

test.each([
  [
    'a game loop',
    `${DOUBLE}while True:\n    try:\n        n = int(input())\n    except:\n        pass\n${QUADRUPLE}`,
  ],
  [
    'a window, a pause and an exit',
    `from tkinter import *\nimport time, sys\nTk().mainloop()\ntime.sleep(999)\nsys.exit()\n${DOUBLE}${QUADRUPLE}`,
  ],
  ['a failing assert', `${DOUBLE}assert doubler(1) == 3\n${QUADRUPLE}`],
  ['a syntax error elsewhere', `${DOUBLE}def autre(:\n    pass\n${QUADRUPLE}`],
  ['a slip in a name', DOUBLE + QUADRUPLE.replace('quadrupler', 'Quadruple')],
  ['non-breaking spaces', (DOUBLE + QUADRUPLE).replaceAll('    ', '\u00A0'.repeat(4))],
  ['Windows-1252 and CRLF', [`# é\n${DOUBLE}${QUADRUPLE}`.replaceAll('\n', '\r\n'), 'cp1252']],
  ['UTF-16', [DOUBLE + QUADRUPLE, 'utf-16']],
])('passes right functions despite %s', async (_, file) => {
  const { said } = await run({ 'Mon jeu (1).py': file });
  expect(said).toMatchObject({ doubler: 'passed', quadrupler: 'passed', somme: 'missing' });
});

test.each([
  ['return n + 2', /Call: +doubler\(1\)\s+Expected: 2\s+Got: +3/],
  ['return [][n]', /IndexError.*\(line 2\)/],
  ['while True:\n        try: pass\n        except: pass', /endless loop/],
  ['vus.append(n)\n    return 2 * vus[0]\nvus = []', /a variable is not reset/],
  ['return 2 *', /Syntax error in a.py, line 2/],
])('blames a helper alone for %j', async (body, explanation) => {
  const { said, output } = await run({ 'a.py': `def doubler(n):\n    ${body}\n${QUADRUPLE}` });
  expect(said).toMatchObject({ doubler: 'failed', quadrupler: 'waiting' });
  expect(output).toMatch(explanation);
});

test('doubts an answer that only the grader could judge', async () => {
  const source = (free, learnt) =>
    `def libre():\n    return ${free}\ndef appris():\n    return ${learnt}`;
  const plain = await run({ 'a.py': source(1, '"oui"') });
  expect(plain.said).toMatchObject({ libre: 'passed', appris: 'passed' });
  expect(plain.output).toMatch(/libre\s+A partial test/);
  const { said } = await run({ 'a.py': source(2, '"yes"') });
  expect(said).toMatchObject({ libre: 'unsure', appris: 'unsure' });
});

test('says what to do when it finds nothing', async () => {
  expect((await run({ 'autre.py': 'x = 1' })).output).toContain('Save your program in the folder');
});

test('runs none of the other programs in her folder', async () => {
  const other = 'import os\nos.remove("a.py")';
  const files = { 'a.py': `import os\nVU = os.path.exists("a.py")\n${DOUBLE}`, '0.py': other };
  files['a.py'] += 'def quadrupler(n):\n    return 4 * n * VU';
  expect((await run(files)).said).toMatchObject({ doubler: 'passed', quadrupler: 'passed' });
});

test('in a notebook, stops a loop that catches everything', async () => {
  const cell =
    'def doubler(n):\n    while True:\n        try:\n            n = int(input()) / 0\n        except:\n            pass';
  expect((await run({}, cell)).output).toContain('an endless loop');
});

test('doubts a failure that rests on an answer typed while the program loads', async () => {
  const source = 'K = int(input("Facteur ? "))\ndef doubler(n):\n    return K * n';
  expect((await run({ 'a.py': source })).said).toMatchObject({ doubler: 'unsure' });
});
