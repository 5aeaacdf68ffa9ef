import { notebook } from '@nsi/build/copies';
import { expect, test } from 'vitest';
import { causes } from './causes';
import { readNotebook } from './notebook';

test('joins the code cells, and says where each starts', () => {
  const prose = { cell_type: 'markdown', source: ['def g(): pass'] };
  const lines = { cell_type: 'code', source: ['a = 1\r\n', 'b = 2\n'] };
  expect(readNotebook(notebook(prose, lines, '', 'c = 3'))).toEqual({
    source: 'a = 1\nb = 2\npass\nc = 3\n',
    starts: [1, 4],
    written: [],
    isPartial: false,
  });
});

test.each([
  ['%matplotlib inline\n!pip install x\npip install y\nlen?', 'pass\npass\npass\npass'],
  ["for i in l:\n    !echo l'un (\n%time f()", 'for i in l:\n    pass\nf()'],
  ['%time x = 7\n%timeit y = 8', 'x = 7\npass'],
  ['if a:\n    %time x = 7 % 2', 'if a:\n    x = 7 % 2'],
  ['a, b = %time f(1)\nt = %timeit -o f(1)', 'a, b = f(1)\nt = None'],
  ['%prun -s cumulative -q x = f()\n%time', 'x = f()\npass'],
  ['%run -i outils.py\n%run ./jeu', 'from outils import *\nfrom jeu import *'],
  ['noms = !ls', 'noms = None'],
  ['%%time\nx = 1', 'pass\nx = 1'],
  ['%%html\n<b>', '# %%html\n# <b>'],
  ['  def f():\n      return 1', 'def f():\n    return 1'],
  ['def f():\n    """oubli\n    return 1', 'def f():\n    "oubli\n    return 1'],
])('turns %j into Python', (cell, python) => {
  expect(readNotebook(notebook(cell)).source).toBe(`${python}\n`);
});

test.each([
  'x = (7\n     % 2\n     != 0)',
  'x = 7 \\\n    % 2',
  'x = """\n%d\n!\n"""',
  'x = 1  # pourquoi?',
  'x = """a"""',
])('leaves %j alone', (cell) => {
  expect(readNotebook(notebook(cell)).source).toBe(`${cell}\n`);
});

test('keeps the module that a cell writes', () => {
  expect(readNotebook(notebook('%%writefile outils.py\nx = 1')).written).toEqual([
    ['outils.py', 'x = 1'],
  ]);
});

test('reads round a malformed cell, and reads version 3', () => {
  expect(readNotebook(notebook(null, { cell_type: 'code', source: 3 }, 'x = 1'))).toMatchObject({
    source: 'x = 1\n',
    isPartial: true,
  });
  const old = { worksheets: [{ cells: [{ cell_type: 'code', input: ['x = 1'] }] }] };
  expect(readNotebook(JSON.stringify(old)).source).toBe('x = 1\n');
});

test('does not drop a cell of an unknown type in silence', () => {
  expect(readNotebook(notebook({ cell_type: 'Code', source: 'x = 1' })).isPartial).toBe(true);
});

test.each(['null', '{}', '{"cells": 3}', '{"cells": ['])('refuses %s', (json) => {
  expect(() => readNotebook(json)).toThrow(causes.damagedNotebook());
});

test('reads version 2, whose lines have no endings', () => {
  const cells = [
    { cell_type: 'html' },
    { cell_type: 'code', input: ['def f():', '', '    return 1'] },
  ];
  expect(readNotebook(JSON.stringify({ nbformat: 2, worksheets: [{ cells }] }))).toMatchObject({
    source: 'def f():\n\n    return 1\n',
    isPartial: false,
  });
});
