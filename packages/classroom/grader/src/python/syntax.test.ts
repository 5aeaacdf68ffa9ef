import { expect, test } from 'vitest';
import { definitionsIn, importsIn, mainGuardIn, variablesIn } from './syntax';

test('finds definitions, and none in a string or a comment', () => {
  const source = `"""
def shown(x):
"""
@cache
def été(a: dict[str, int], b=(1, 2), c=LIMIT, *rest):
    # old(a)
    return aide(a.keys(), "said()")
class Pile:
    def vide(self): pass
`;
  expect(definitionsIn(source)).toMatchObject([
    { name: 'été', parameters: ['a', 'b', 'c', 'rest'], defaults: 2, calls: ['aide', 'keys'] },
    {
      name: 'Pile',
      parameters: [],
      calls: [],
      members: [{ name: 'vide', source: 'def vide(self): pass' }],
    },
  ]);
});

test.each([
  ['import a.b as c, d', ['a', 'a.b', 'd']],
  ['from a import (b as c,  # e\n  d)', ['a', 'a.b', 'a.d']],
  ['from . import a\nfrom .b import *', ['a', 'b']],
  ['x = 1; import a\nif x: import b', ['a', 'b']],
  ['def f():\n    """\n    >>> import a\n    """', ['a']],
  ['# import a\nprint("import b")', []],
  ['def f(:\n    pass\nimport a\n', ['a']],
])('the imports of %j', (source, modules) => {
  expect(importsIn(source)).toEqual(modules);
});

test('finds the variables that are assigned, not those that are read', () => {
  expect(variablesIn('a = b = c\nd, e = f(g=1)\nh[0] = 1\ni == 2')).toEqual(['a', 'b', 'd', 'e']);
});

test('finds the main guard', () => {
  expect(mainGuardIn('x = 1\nif "__main__" == __name__:\n    f()')).toBe(6);
  expect(mainGuardIn('"""\nif __name__ == "__main__":\n"""')).toBeUndefined();
});
