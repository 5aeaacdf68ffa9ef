import { expect, test } from 'vitest';
import { script } from '../fixtures/script';
import { narrate } from './text';

test('the text shows the piece, its ghost, the previews and the hold', () => {
  const game = script({ rules: 'guideline', queue: 'ITO' }, 'LL........');
  game.tap('hold');
  const lines = game.toText('en').split('\n');
  expect([...lines.slice(0, 9), ...lines.slice(-3)]).toEqual([
    '         TT',
    '       TTTTTT',
    '| . . . . . . . . . .|  Next        Score  0',
    '| . . . . . . . . . .|    OOOO      Level  1',
    '| . . . . . . . . . .|    OOOO      Lines  0',
    '| . . . . . . . . . .|',
    '| . . . . . . . . . .|              Hold',
    '| . . . . . . . . . .|',
    '| . . . . . . . . . .|              IIIIIIII',
    '| . . . .:: . . . . .|',
    '|LLLL .:::::: . . . .|',
    '+--------------------+',
  ]);
});

test('French is the default', () => {
  expect(script({ queue: 'T' }).toText()).toContain('Pièces 0');
  expect(narrate({ type: 'lines-cleared', rows: [18, 19] })).toBe('2 lignes effacées.');
});
