import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, test } from 'vitest';
import { read, write } from '../../fixtures/exercise';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

const example = (name) =>
  fileURLToPath(new URL(`../../../../examples/classroom/${name}`, import.meta.url));
const DOUBLE = 'def double(x):\n    return 2 * x\n';

beforeEach(() => void enterScratchFolder());

test.each(['morpion.py', 'pile.py', 'ligne_libre.py'])(
  '%s is checked with no warning',
  async (name) => {
    const { status, stdout } = await nsi(['exercise', 'check', example(name)]);
    expect(stdout).not.toMatch(/[!✗]/);
    expect(status).toBe(0);
  },
);

test('the engines are the checks’ alone', async () => {
  const own = readFileSync(example('ligne_libre.py'), 'utf8');
  write('a.py', own);
  write('b.py', 'from nsi import connect4\nligne_libre = lambda g, c: connect4.landing_row(g, c)');
  const { stdout } = await nsi([
    'grade',
    example('ligne_libre.py'),
    'a.py',
    'b.py',
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout).copies.map(({ mark }) => mark)).toEqual([20, 0]);
});

test('a file that is no exercise gets one message, and nobody is marked', async () => {
  write('corrige.py', DOUBLE);
  write('a.py', DOUBLE);
  const { status, stdout, stderr } = await nsi('grade corrige.py a.py --out notes');
  expect([status, stdout, existsSync('notes/index.html')]).toEqual([2, '', false]);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('corrige.py')]);
  expect((await nsi('exercise show absent.py')).stderr).toContain('absent.py');
});

test('a solution that fails its own check fails the check, and marks nobody', async () => {
  write('corrige.py', `${DOUBLE}assert double(2) == 5`);
  expect((await nsi('exercise check corrige.py')).status).toBe(1);
  expect((await nsi('grade corrige.py corrige.py')).status).toBe(2);
});

test('export copies what pupils need, and never replaces the solution', async () => {
  mkdirSync('donnees');
  write('donnees/n.txt', '2');
  write('cas.txt', '21');
  const solution = 'def double(x):\n    return x * int(open("donnees/n.txt").read())\n';
  write('tp.py', `${solution}assert double(int(open("cas.txt").read())) == 42`);
  expect((await nsi('exercise export tp.py --rename double=doubler')).status).toBe(0);
  expect([read('tp/donnees/n.txt'), existsSync('tp/cas.txt')]).toEqual(['2', false]);
  expect(read('tp/tp.py')).toContain('def doubler(x):');
  expect((await nsi('exercise export tp.py --out . --force')).status).toBe(2);
  expect(read('tp.py')).toContain(solution);
});

test('the catalogue takes her points and her names', async () => {
  const flags = '--points affiche_grille=6,est_jouable=1 --rename est_jouable=ligne_libre';
  const { stdout } = await nsi(`exercise show connect4 ${flags}`);
  expect(stdout).toMatch(
    /affiche_grille\(grille\) +\[6 points\][^]*ligne_libre\(grille, colonne\) +\[1 point\]/,
  );
  expect(stdout).not.toContain('est_jouable');
  const refused = await nsi('exercise show connect4 --rename jouable=libre');
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('est_jouable') });
});
