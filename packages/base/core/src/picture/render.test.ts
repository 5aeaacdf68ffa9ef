import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { colour, renderSvg, shape, svg, text } from './index';

const drawn = (...shapes) => renderSvg(svg({ width: 10, height: 10 }, shapes));

test('marks are kept apart from attributes, and what is missing is left out', () => {
  expect(shape('g', { x: -0, y: undefined, move: 0 }, [false, ['a']], null)).toStrictEqual({
    tag: 'g',
    move: 0,
    attributes: { x: 0 },
    children: ['a'],
  });
});

test('a file has escaped text and plain colours, and no preview', () => {
  const file = drawn(
    text(0, 0, 1, '<b>&\0', { id: '"', fill: colour('ink', 'rgb(1, 2, 3)') }),
    shape('circle', { preview: true }),
  );
  expect(file).toContain('id="&#34;" fill="rgb(1, 2, 3)">&#60;b&#62;&#38;</text></svg>');
});

test.each([
  shape('script'),
  shape('rect', { onclick: 'go()' }),
  shape('rect', { 'a b': 1 }),
  shape('g', {}, shape('rect', { x: NaN })),
  7,
])('%j is refused', (child) => {
  expect(() => drawn(child)).toThrow(refusal('bad-picture'));
});

test('a picture has a size', () => {
  expect(() => renderSvg({ children: [] })).toThrow(refusal('bad-picture'));
});
