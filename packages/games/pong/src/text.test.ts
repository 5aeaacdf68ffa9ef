import { expect, test } from 'vitest';
import * as pong from './index';

test('draws the score, both paddles and the ball in 80 × 24', () => {
  const lines = pong.toText(pong.view(pong.init({ seed: 42 }))).split('\n');
  expect(lines).toHaveLength(23);
  expect(lines[0].trim()).toBe('Joueur 1   0 - 0   Joueur 2');
  expect(lines[11]).toMatch(/^│ █ {28}● {28}█ │$/);
  expect(lines[22]).toBe('Service vers le joueur 1.');
});
