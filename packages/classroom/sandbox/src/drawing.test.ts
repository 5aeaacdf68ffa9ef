import { Turtle } from '@nsi/turtle';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Sandbox } from './index';

const PROGRAM = `from turtle import *
import turtle
colormode(255)
crayon = Turtle()
crayon.pensize(4)
def f():
    crayon.width(9); crayon.left(30); crayon.forward(10)
f()
turtle.Screen().exitonclick()
done()
`;

let sandbox;
beforeAll(async () => {
  sandbox = await Sandbox.open({ 'dessin.py': PROGRAM }, { functions: ['f'] });
});
afterAll(() => sandbox.close());

const run = (source) => sandbox.call({ name: 'f', source });

test('draws what @nsi/turtle draws', async () => {
  const orders = [
    ['colormode', 255],
    ['bgcolor', 'light blue'],
    ['forward', 30],
    ['color', 'Dark Green', '#f80'],
    ['begin_fill'],
    ['circle', 25, 200],
    ['penup'],
    ['goto', -40, 12.5],
    ['pendown'],
    ['circle', -10, 90, 3],
    ['end_fill'],
    ['pensize', 3],
    ['pencolor', 1, 2, 3],
    ['right', 20],
    ['backward', 15],
    ['dot', 8, 'red'],
    ['home'],
    ['write', 'été'],
  ];
  const turtle = new Turtle();
  for (const [name, ...args] of orders) turtle[name](...args);
  const source = orders.map(([name, ...args]) => `${name}(*${JSON.stringify(args)})`).join('\n');
  expect((await run(source)).drawing).toEqual(turtle.drawing);
});

test('starts each call on a blank sheet, with the settings of the top level', async () => {
  const line = {
    type: 'line',
    colour: '#000000',
    width: 4,
    points: [
      [0, 0],
      [5, 0],
    ],
  };
  await run('f(); colormode(1)');
  const { drawing, result } = await run('crayon.fd(5)\ncolormode()');
  expect([drawing, result]).toEqual([{ shapes: [line] }, 255]);
  expect(await run('pu(); fd(5)')).not.toHaveProperty('drawing');
});

test.each([
  [
    'lt(90); fd(10); rt(135)\npos(), heading(), towards(10, 20), distance((3, 14))',
    '((0.00,10.00), 315.0, 45.0, 5.0)',
  ],
  [
    'goto(3, 4)\npos() + (1, 1), 2 * pos(), abs(pos()), xcor()',
    '((4.00,5.00), (6.00,8.00), 5.0, 3)',
  ],
  [
    'color("red", (255, 0, 51))\ncolor(), isdown(), filling(), width()',
    "(('red', (255.0, 0.0, 51.0)), True, False, 1)",
  ],
  ['mode("logo"); rt(90); fd(7)\npos(), heading()', '((7.00,0.00), 90.0)'],
])('answers as Python does: %j', async (source, expected) => {
  expect((await run(source)).repr).toBe(expected);
});

test.each([
  ['colormode(1); fillcolor(200, 0, 0)', 'TurtleGraphicsError'],
  ['pencolor("rouge")', 'TurtleGraphicsError'],
  ['fillcolor(127.5, 0, 0)', 'TypeError'],
  ['goto("1", 2)', 'TypeError'],
  ['turtle.avance(3)', 'AttributeError'],
])('raises as Python does, and keeps what was drawn: %s', async (source, type) => {
  const { error, drawing } = await run(`fd(1); ${source}`);
  expect([error.type, drawing.shapes.length]).toEqual([type, 1]);
});

test('a turtle clears its own shapes only', async () => {
  const { drawing } = await run('fd(1); crayon.fd(2); clear()');
  expect(drawing.shapes.map(({ width }) => width)).toEqual([4]);
});

test('ends a call that draws more than 20,000 points', async () => {
  expect((await run('circle(50, steps=19_000)')).drawing.shapes[0].points).toHaveLength(19_001);
  const { error, drawing } = await run('try: circle(50, steps=10**9)\nexcept: pass');
  expect([error.kind, drawing]).toEqual(['timeout', undefined]);
});

test('keeps wild numbers within the sheet', async () => {
  const { drawing } = await run('goto(1e300, float("-inf")); goto(float("nan"), 0)');
  expect(drawing.shapes[0].points.flat().every((number) => Math.abs(number) <= 1e9)).toBe(true);
});
