import { fileURLToPath } from 'node:url';
import { grade, readCopies } from '@nsi/grader';
import { expect, test } from 'vitest';
import { tetrisGrille } from '../index';

test('pasting the given code earns nothing', async () => {
  const copy = { name: '', files: { 'utils.py': tetrisGrille.given } };
  expect((await grade(tetrisGrille, [copy])).copies).toMatchObject([{ mark: 0 }]);
});

test('an exam copy in several files, with pyglet, is marked on what it has done', async () => {
  const folder = fileURLToPath(new URL('../../fixtures/tetris/copy-01', import.meta.url));
  const { copies } = await grade(tetrisGrille, await readCopies(folder, { single: true }));
  expect(Object.fromEntries(copies[0].tasks.map(({ id, status }) => [id, status]))).toEqual({
    'Grille.__init__': 'passed',
    'Grille.lc_vers_xy': 'passed',
    'Grille.xy_vers_lc': 'passed',
    rotation: 'passed',
    'Grille.rotation': 'failed', // it also turns a grid that is not square
    'Grille.supprime_lignes': 'missing',
  });
});
