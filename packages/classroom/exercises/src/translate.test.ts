import { expect, test } from 'vitest';
import { translate } from '../scripts/translate';
import { exercises } from './catalogue';

const SUBJECT = `"""Titre"""

class A:
    def f(self):
        """Dit oui.

        >>> A().f()
        True
        """
        n = 0  # un compte
`;

test('the words change, and the code and the examples stay', () => {
  const english = '"""Title"""\n\n# A.f\n"""Says\nyes."""\n\n# un compte\n"""a count"""\n';
  expect(translate(SUBJECT, english)).toBe(
    SUBJECT.replace('Titre', 'Title')
      .replace('Dit oui.', 'Says\n        yes.')
      .replace('un compte', 'a count'),
  );
});

test('a text for something that the subject lacks is refused', () => {
  expect(() => translate(SUBJECT, '# A.g\n"""Says no."""')).toThrow('A.g');
});

test('no docstring of an English subject is left in French', () => {
  const starters = Object.values(exercises).flatMap(({ starter }) => starter ?? []);
  const left = starters.flatMap(({ fr, en }) =>
    fr.match(/"""[^]*?"""/g).filter((docstring) => en.includes(docstring)),
  );
  expect(starters.length).toBeGreaterThan(0);
  expect(left).toEqual([]);
});
