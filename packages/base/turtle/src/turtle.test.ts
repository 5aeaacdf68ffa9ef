import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { Turtle } from '.';

const outline = (turtle) =>
  turtle.drawing.shapes.map(({ type, points, at }) => `${type} ${(points ?? [at]).join(' ')}`);

test('starts facing east with y up, and a square closes exactly', () => {
  const turtle = new Turtle();
  for (let side = 0; side < 4; side++) {
    turtle.forward(10);
    turtle.left(90);
  }
  expect(outline(turtle)).toEqual(['line 0,0 10,0 10,10 0,10 0,0']);
  turtle.right(30);
  expect([turtle.position(), turtle.heading(), turtle.towards(0, -5)]).toEqual([[0, 0], 330, 270]);
});

test('a fill lies under its outline, counts moves with the pen up, and takes its last colour', () => {
  const turtle = new Turtle();
  turtle.forward(5);
  turtle.begin_fill();
  turtle.goto(5, 5);
  turtle.penup();
  turtle.goto([0, 5]);
  expect(outline(turtle)).toEqual(['line 0,0 5,0', 'line 5,0 5,5']);
  turtle.fillcolor('red');
  turtle.end_fill();
  expect(outline(turtle)).toEqual(['line 0,0 5,0', 'polygon 5,0 5,5 0,5', 'line 5,0 5,5']);
  expect(turtle.drawing.shapes[1].colour).toBe('#ff0000');
});

// The figures are those of CPython 3.11's turtle.TNavigator.
test.each([
  [[50], 20, [0, 0], 0],
  [[50, 90], 5, [50, 50], 90],
  [[-50, 90], 5, [50, -50], 270],
  [[50, -90], 5, [-50, 50], 270],
  [[600, 180, 3], 3, [0, 1200], 180],
])('circle%j has %i chords', (given, chords, position, heading) => {
  const turtle = new Turtle();
  turtle.circle(...given);
  expect(turtle.drawing.shapes[0].points).toHaveLength(chords + 1);
  expect([turtle.position(), turtle.heading()]).toEqual([position, heading]);
});

test('dots and texts show with the pen up', () => {
  const turtle = new Turtle();
  turtle.penup();
  turtle.pensize(6);
  turtle.dot();
  turtle.write(42);
  expect(turtle.drawing.shapes).toMatchObject([{ diameter: 12 }, { text: '42', align: 'left' }]);
});

test('reads colours as Python and Tk do', () => {
  const turtle = new Turtle();
  const given = ['Light Blue', 'green', 'red3', 'gray50', '#F80', [0.3, 0.5, 1]];
  expect(given.map((colour) => turtle.pencolor(colour)).join(' ')).toBe(
    '#add8e6 #008000 #cd0000 #7f7f7f #ff8800 #4c80ff',
  );
  expect(() => turtle.pencolor(255, 0, 0)).toThrow(refusal('bad-colour'));
  turtle.colormode(255);
  expect(turtle.pencolor(255, 0, 1)).toBe('#ff0001');
});

test.each([
  ['forward', NaN],
  ['goto', 1],
  ['pensize', -1],
  ['circle', 5, 360, 0],
  ['colormode', 100],
  ['color', 'rouge'],
  ['color', 'constructor'],
])('refuses %s(%s)', (method, ...given) => {
  expect(() => new Turtle()[method](...given)).toThrow(
    expect.objectContaining({ name: 'GameError' }),
  );
});

test.each([
  ['fd', 'forward', 5],
  ['bk', 'backward', 5],
  ['back', 'backward', 5],
  ['lt', 'left', 30],
  ['rt', 'right', 30],
  ['seth', 'setheading', 30],
  ['setposition', 'goto', [3, 4]],
  ['setpos', 'goto', [3, 4]],
  ['pu', 'penup'],
  ['up', 'penup'],
  ['pd', 'pendown'],
  ['down', 'pendown'],
  ['pos', 'position'],
  ['width', 'pensize', 3],
])('%s is %s', (short, long, argument = undefined) => {
  const after = (name) => {
    const turtle = new Turtle();
    turtle.left(10);
    if (long === 'pendown') turtle.penup();
    const result = turtle[name](argument);
    turtle.forward(10);
    return [result, turtle.drawing, turtle.xcor(), turtle.ycor()];
  };
  expect(after(short)).toEqual(after(long));
});
