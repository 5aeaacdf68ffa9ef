import { test } from 'vitest';
import { expectSound } from '../../fixtures/positions';

test('rising positions are legal, and every line of four is there', () =>
  expectSound('ascending', 0));
