import { expect, test } from 'vitest';
import { plainSpaces } from './literals';

test('mends pasted spaces in code, and leaves strings as they are', () => {
  const source = 'def f()\u202F:  # l\'un\n\u00A0\u00A0return\u200B "\u00A0", """\n\u3000"""\x1A';
  expect(plainSpaces(source)).toBe('def f() :  # l\'un\n  return "\u00A0", """\n\u3000"""');
});

test('takes a megabyte of open quotes', () => {
  const source = `x = """${'\\"a'.repeat(330_000)}`;
  expect(plainSpaces(source)).toBe(source);
});
