import { expect, test } from 'vitest';
import { namesIn, withStubs } from './stubs';

const FIRST = 'def f():\n    pass\n\n\nclass P:\n    def a(self):\n        pass\n';
const SECOND = `import math\nMAX = 3\n${FIRST}\n    def b(self):\n        pass\n\n\n# g(1)\ndef g(x):\n    pass\n`;

test('new functions, methods, constants and imports come before her main program', () => {
  const hers = { 'x.py': 'class P:\n  def a(self):\n    return 1  # un\n\nprint(P().a())\n' };
  const { files, added } = withStubs(hers, { 's.py': SECOND }, namesIn({ 's.py': FIRST }));
  expect(added).toEqual(['import math', 'MAX', 'P.b', 'g']);
  expect(files['x.py'].split('\n').filter(Boolean)).toEqual([
    ...['class P:', '  def a(self):', '    return 1  # un', '  def b(self):', '      pass'],
    ...['import math', 'MAX = 3', '# g(1)', 'def g(x):', '    pass', 'print(P().a())'],
  ]);
});

test('what she has in any file, even broken, is not added', () => {
  const hers = { 'x.py': 'def f(:\n    oups(\n', 'y.py': 'class P:\n    def a(s): return 1' };
  expect(withStubs(hers, { 's.py': FIRST })).toEqual({ files: hers, added: [] });
});
