import { Sandbox } from '@nsi/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { grade } from '../marking/grade';
import { handoutFiles } from './handout';

const numbers = (answer) => [1, 2, 3].map((n) => ({ args: [n], expected: answer(n) }));
const exercise = {
  id: 'essai',
  tasks: [
    { id: 'doubler', points: 1, steps: 5000, cases: numbers((n) => 2 * n) },
    { id: 'quadrupler', points: 1, steps: 5000, cases: numbers((n) => 4 * n) },
    { id: 'somme', points: 1, parameters: ['t'], cases: [{ args: [[0.1, 0.2]], expected: 0.3 }] },
    {
      id: 'libre',
      points: 1,
      cases: [{ args: [], expected: 1 }],
      judge: ({ result }) => result > 0,
    },
    {
      id: 'appris',
      points: 1,
      variants: ({ program }) => ['oui', ...program.literals],
      cases: ({ variant }) => [{ args: [], expected: variant }],
    },
  ],
};
const DOUBLE = 'def doubler(n):\n    return 2 * n\n';
const QUADRUPLE = 'def quadrupler(n):\n    return doubler(doubler(n))\n';

// With no files, `cell` is run first and the test after it, as in a notebook.
const DRIVER = `
import os, tempfile
def run(test, files, cell):
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    for name, (source, encoding) in files.items():
        with open(name, "wb") as file:
            file.write(source.encode(encoding))
    namespace = {"__name__": "__main__"}
    exec(compile(cell, "<cell>", "exec"), namespace)
    before = set(namespace)
    exec(compile(test, folder + "/test.py", "exec"), namespace)
    return namespace["_resultats"], sorted(set(namespace) - before), namespace.get("etat")
`;

let sandbox, usual;
beforeAll(async () => {
  usual = (await handoutFiles(exercise, { locale: 'en' })).get('test_essai.py');
  sandbox = await Sandbox.open(
    { 'a.py': DRIVER },
    { functions: ['run'], limits: { seconds: 120 } },
  );
});
afterAll(() => sandbox.close());

async function run(files, cell = '', selfTest = usual) {
  const given = Object.entries(files).map(([name, file]) => [
    name,
    [file, 'utf-8'].flat().slice(0, 2),
  ]);
  const all = new Map(cell ? [] : [['test.py', [selfTest, 'utf-8']], ...given]);
  const { result, output, error } = await sandbox.call({
    name: 'run',
    args: [selfTest, all, cell],
  });
  expect(error).toBeUndefined();
  return { said: Object.fromEntries(result[0]), added: result[1], state: result[2], output };
}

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

test('follows imports, and prefers written functions to the starter’s', async () => {
  const { said, output } = await run({
    'essai.py': 'def doubler(n):\n    pass\ndef quadrupler(n):\n    "À faire"\n    return x\n',
    'outils.py': `${DOUBLE}while True: print("?")`,
    'main.py': `from outils import *\n${QUADRUPLE}`,
  });
  expect(said).toMatchObject({ doubler: 'passed', quadrupler: 'passed' });
  expect(output).toContain('Tested: main.py, outils.py');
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

test('tests the functions of a notebook, and leaves its variables alone', async () => {
  const cell = `list = max = sum = 3\netat = [1]\n${DOUBLE}def quadrupler(n):\n    while True: etat.append(n)
def somme(t):\n    return t.pop() + t.pop()`;
  const { said, added, state, output } = await run({}, cell);
  expect(said).toMatchObject({ doubler: 'passed', quadrupler: 'failed', somme: 'failed' });
  expect(output).toContain('After the call, t must be [0.1, 0.2], not [].');
  expect([added, state]).toEqual([['_FILE', '_autotest', '_resultats'], [1]]);
});

test('says what to do when it finds nothing', async () => {
  expect((await run({ 'autre.py': 'x = 1' })).output).toContain('Save your program in the folder');
});

test('takes the same misspelt names as the marking, in a file and in a notebook', async () => {
  const cases = [{ args: [[2, 2]], expected: 2 }];
  const notes = { id: 'notes', tasks: ['somme', 'moyenne'].map((id) => ({ id, points: 1, cases })) };
  const source = 'def sonme(t):\n    return t[0]\ndef moyennnes(t):\n    return t[0]\n';
  const [{ tasks }] = (await grade(notes, [{ name: '', files: { 'a.py': source } }])).copies;
  const marked = Object.fromEntries(tasks.map(({ id, status }) => [id, status]));
  const selfTest = (await handoutFiles(notes)).get('test_notes.py');
  expect(marked).toEqual({ somme: 'passed', moyenne: 'missing' });
  expect((await run({ 'a.py': source }, '', selfTest)).said).toEqual(marked);
  expect((await run({}, source, selfTest)).said).toEqual(marked);
});

test('runs none of the other programs in her folder', async () => {
  const other = 'import os\nos.remove("a.py")';
  const files = { 'a.py': `import os\nVU = os.path.exists("a.py")\n${DOUBLE}`, '0.py': other };
  files['a.py'] += 'def quadrupler(n):\n    return 4 * n * VU';
  expect((await run(files)).said).toMatchObject({ doubler: 'passed', quadrupler: 'passed' });
});
