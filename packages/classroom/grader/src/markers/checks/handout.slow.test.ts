import { expect, test } from 'vitest';
import { load, py } from '../../../fixtures/python';
import { handoutFiles, publicPart } from '../../index';

test('a class keeps its constants in the starter, and nothing that answers', async () => {
  const exercise = await load(py`
"""
Created on Mon Sep  4 08:15:00 2023

@author: moi
"""
COTE = 3
def secret(n):
    return n * n
class Damier:
    LIGNE = [0] * COTE
    AIRES = [secret(n) for n in range(COTE)]
    cle = lambda self: "secret"
    def __init__(self, teinte):
        self.secret = teinte
    def aire(self):
        """
        >>> Damier("gris").aire()
        9
        """
        return secret(len(self.LIGNE))
    __len__ = aire
`);
  expect(exercise).toMatchObject({ title: 'exercice', statement: '', given: 'COTE = 3' });
  const files = await handoutFiles(exercise);
  const starter = files.get('exercice.py');
  expect(starter).toContain('LIGNE = [0] * COTE');
  expect(starter).toContain('"""\n        >>> Damier("gris").aire()\n        9\n        """');
  for (const text of [...files.values(), JSON.stringify(publicPart(exercise))]) {
    expect(text).not.toMatch(/secret|__len__/);
  }
});

test('of two modules imported with a star, only the one that a task needs is given', async () => {
  const files = {
    'cas.py': 'CAS = [(1, 2)]',
    'outils.py': 'from base import *',
    'base.py': 'def un():\n    return 1',
  };
  const { given, attached } = await load(
    py`
from cas import *
from outils import *
def suivant(n):
    return n + un()
for n, attendu in CAS:
    assert suivant(n) == attendu
`,
    { files },
  );
  expect(given).toBe('from outils import *');
  expect(Object.keys(attached)).toEqual(['outils.py', 'base.py']);
});
