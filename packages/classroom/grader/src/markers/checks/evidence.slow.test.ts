import { expect, test } from 'vitest';
import { load, mark, py } from '../../../fixtures/python';

test('an error is laid at the door of whoever raised it', async () => {
  const exercise = await load(py`
def tiers(n):
    """
    >>> round(tiers(1), 2)
    0.33
    """
    return n / 3
def lettres(mot):
    return list(mot)
t = lettres("anticonstitutionnellement")
assert len(t) == 25
`);
  const copy = 'def tiers(n):\n    return [n / 3]\ndef lettres(mot):\n    return liste(mot)';
  const [{ tasks }] = await mark(exercise, [copy]);
  expect(tasks[0]).toMatchObject({
    reason: 'wrong',
    message: expect.stringContaining('TypeError'),
  });
  expect(tasks[1]).toMatchObject({ reason: 'exception', location: { line: 4 } });
});
