import { expect, test } from 'vitest';
import { toSvg, Turtle } from '.';

test('turns y downwards and frames all the ink', () => {
  const turtle = new Turtle();
  turtle.pensize(2);
  turtle.goto(10, 20);
  expect(toSvg(turtle.drawing, { margin: 0 })).toMatch(/viewBox="-1 -21 12 22"[^]*d="M0 0L10 -20"/);
});

test('texts, fonts and titles stay text', () => {
  const turtle = new Turtle();
  const markup = '"><b>&\0\ud800';
  turtle.write(markup, { font: [markup, 8, markup] });
  const svg = toSvg(turtle.drawing, { title: markup });
  expect(svg.split('&#34;&#62;&#60;b&#62;&#38;\uFFFD\uFFFD')).toHaveLength(4);
  expect(svg).not.toContain('<b>');
});

const dot = { type: 'dot', at: [0, 0], diameter: 1, colour: 'red' };

test.each([
  null,
  {},
  { shapes: [{ ...dot, colour: '"><b>' }] },
  { shapes: [{ ...dot, at: ['"', 0] }] },
  { shapes: [], background: 'url(x)' },
])('refuses %j', (drawing) => {
  expect(() => toSvg(drawing)).toThrow(expect.objectContaining({ name: 'GameError' }));
});
