import { expect, test } from 'vitest';
import { generator } from './generator';
import { generate } from './index';
import { picture } from './picture';

test('the film keeps one frame, and ends on the picture of the street', () => {
  const options = { seed: 'Zoé', buildings: 2, bonus: true };
  const pictures = Array.from(generator.film(options, {}), (shot) => shot.picture());
  expect(new Set(pictures.map(({ width }) => width)).size).toBe(1);
  expect(pictures.at(-1)).toEqual(picture(generate(options)));
  expect(pictures.at(-2)).not.toEqual(pictures.at(-1));
});
