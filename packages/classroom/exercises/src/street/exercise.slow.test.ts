import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { street } from '../index';
import { HELPERS } from './helpers';

const [given, painted] = street.solutions;
const bare = given.replace(HELPERS.trait, '').replace(HELPERS.rectangle, '');

const STROKES = `from turtle import *
from random import *
def ligne(a, b, c, d):
    pu(); goto(a, b); pd(); goto(c, d)
def boite(g, b, l, h, couleur):
    pu(); goto(g, b); fillcolor(couleur); begin_fill()
    goto(g, b + h); goto(g + l, b + h); goto(g + l, b); end_fill()
    ligne(g, b, g + l / 2, b); ligne(g + l, b + h, g, b + h); ligne(g + l, b, g + l / 2, b)
    ligne(g, b + h, g, b); ligne(g + l, b, g + l, b + h)
def sol(y_sol):
    pensize(3); ligne(0, y_sol, window_width() / 2, y_sol); bk(window_width()); pensize(1)
def porte(x, y_sol):
    boite(x - 15, y_sol, 30, 50, choice(["red", "DarkGreen", "#a50"]))
    ligne(x - 15, y_sol + 30, x + 15, y_sol + 30)
    pu(); goto(x + 9, y_sol + 24); dot(4, "gold")
def fenetre(x, y):
    for i in (-15, 0):
        for j in (15, 30): boite(x + i, y + j, 15, 15, "azure")
    boite(x - 21, y + 15, 6, 30, "green"); boite(x + 15, y + 15, 6, 30, "green")
def toit(x, y_sol, niveau):
    for i in range(10): ligne(x - 75, y_sol + 60 * niveau + i, x + 75, y_sol + 60 * niveau + i)
    boite(x + 30, y_sol + 60 * niveau + 10, 12, 20, "brown")
def etage(x, y_sol, niveau, r, v, b):
    boite(x - 70, y_sol + 60 * niveau, 140, 60, (r, v, b))
    for i in range(3): fenetre(x - 140 / 3 + i * 140 / 3, y_sol + 60 * niveau)
def rdc(x, y_sol):
    boite(x - 70, y_sol, 140, 60, teinte)
    for i in (-45, 0, 45): fenetre(x + i, y_sol)
    porte(x + choice((-45, 0, 45)), y_sol)
def facade(x, y_sol, nbre_etages, r, v, b):
    global teinte
    teinte = r, v, b
    rdc(x, y_sol)
    for n in range(nbre_etages): etage(x, y_sol, n + 1, r, v, b)
def immeuble(x, y_sol, nbre_etages, r, v, b):
    facade(x, y_sol, nbre_etages, r, v, b); toit(x, y_sol, nbre_etages + 1)
def randomstreet(y_sol):
    colormode(255); bgcolor("sky blue")
    pu(); goto(300, 250); dot(60, "yellow"); write("Ma rue", font=("Arial", 12))
    boite(-400, y_sol - 80, 800, 80, "gray"); sol(y_sol)
    for x in range(-210, 211, 140):
        immeuble(x, y_sol, randint(0, 4), randrange(256), randrange(256), randrange(256))
`;

const BONUS = `${given}
def porte(x, y_sol):
    turtle.penup(); turtle.goto(x + 15, y_sol); turtle.setheading(90); turtle.pendown()
    turtle.fillcolor("red"); turtle.begin_fill()
    turtle.forward(35); turtle.circle(15, 180); turtle.forward(35); turtle.left(90); turtle.forward(30)
    turtle.end_fill(); turtle.penup()
def toit(x, y_sol, niveau):
    y = y_sol + 60 * niveau
    trait(x - 80, y, x + 80, y); trait(x - 80, y, x, y + 40); trait(x, y + 40, x + 80, y)
def etage(x, y_sol, niveau, r, v, b):
    y = y_sol + 60 * niveau
    rectangle(x, y, 140, 60, r, v, b); fenetre(x - 42, y); fenetre(x + 42, y)
    rectangle(x, y, 30, 50, 255, 255, 255); trait(x - 18, y + 25, x + 18, y + 25)
    for barre in range(-18, 19, 6): trait(x + barre, y, x + barre, y + 25)
`;

/** What a pupil wrote, and the tasks that she fails. `?` flags the copy for review. */
const COPIES = {
  'separate strokes, ornaments, terraced houses, and state set by a caller': [STROKES, ''],
  'the bonuses': [BONUS, '?'],
  'one tall wall, and a ground floor that leaves its wall to it': [
    `${given.replace('    rectangle(x, y_sol, 140, 60, r, v, b)\n', '')}
def facade(x, y_sol, nbre_etages, r, v, b):
    rectangle(x, y_sol, 140, 60 * nbre_etages + 60, r, v, b); rdc(x, y_sol)
    for n in range(3 * nbre_etages): fenetre(x + 30 * (n % 3 - 1), y_sol + 60 + 60 * (n // 3))`,
    '?',
  ],
  'a new turtle for each stamped rectangle': [
    `${given}
def rectangle(x, y, w, h, r, v, b):
    t = turtle.Turtle("square"); t.screen.colormode(255); t.up(); t.goto(x, y + h / 2)
    t.shapesize(h / 20, w / 20); t.fillcolor(r, v, b); t.stamp()`,
    '',
  ],
  'a ground floor that asks for its colour': [given.replace('r=220, v=220, b=220', 'r, v, b'), '?'],
  'the given functions left out': [bare, '?'],
  'the given functions in a file that is not handed in': [`from outils import *\n${bare}`, '?'],
  'a given function spoilt, and a fault of her own': [
    given
      .replace('turtle.fillcolor(r, v, b)', 'turtle.fillcolor(r, b, v)')
      .replace('30, 50', '50, 30'),
    'porte ?',
  ],
  'a given function with a syntax error': [given.replace('w, h, r, v, b):', 'w, h, r, v, b)'), '?'],
  'a pen lifted once, by the street': [
    painted
      .replace('pinceau.penup()\n', '')
      .replace('    sol(y_sol)\n', '    pinceau.penup()\n    sol(y_sol)\n')
      .replace('end_fill()', 'end_fill(); pinceau.up()'),
    '?',
  ],
  'every helper of the street broken or left as a stub': [
    `${given.replace('rectangle(x, y + 20, 30, 30, 236, 248, 255)', 'pass')}
def sol(y_sol):
    while True: turtle.forward(1)
def toit(x, y_sol, niveau): print(hauteur)
def facade(x, y_sol, nbre_etages, r, v, b): rdc(x, y_sol)`,
    'sol fenetre toit facade',
  ],
  'a pen left down between the windows, and a street with no ground': [
    given
      .replace(
        '        fenetre(x + 42 * (place - 1), y)\n',
        '$&        turtle.up(); turtle.goto(x - 70, y); turtle.down(); turtle.goto(x - 57, y + 20)\n',
      )
      .replace('    sol(y_sol)\n', ''),
    'etage randomstreet ?',
  ],
  'a window on the door, and one colour for the whole street': [
    given
      .replace('        else:\n            fenetre', '        fenetre')
      .replace(
        '    for numero in range(4):\n        r, v, b = randint(0, 255), randint(0, 255), randint(0, 255)',
        '    r, v, b = randint(0, 255), 0, 0\n    for numero in range(4):',
      ),
    'rdc randomstreet',
  ],
  'a door drawn twice, and a street that ignores y_sol': [
    given
      .replace('122, 78, 45)', '$&; rectangle(x + 60, y_sol, 30, 50, 0, 0, 0)')
      .replace('255, y_sol, randint', '255, 0, randint'),
    'porte randomstreet ?',
  ],
};

const copyOf = (source, name = '') => ({ name, files: { 'rue.py': source } });

test('marks copies of many kinds', async () => {
  const copies = Object.entries(COPIES).map(([name, [source]]) => copyOf(source, name));
  const report = await grade(street, copies);
  const verdicts = report.copies.map(({ name, tasks, review }) => {
    const failed = tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
    return [name, [...failed, ...(review ? ['?'] : [])].join(' ')];
  });
  expect(verdicts).toEqual(Object.entries(COPIES).map(([name, [, verdict]]) => [name, verdict]));
});

test('says what is wrong, and marks it on her picture', async () => {
  const report = await grade(street, [copyOf(given.replace('30, 30', '30, 28'))], { stage: 1 });
  const { message, drawing } = report.copies[0].tasks.find(({ id }) => id === 'fenetre');
  expect(message).toContain('30 × 28');
  expect(drawing.shapes[0]).toMatchObject({ type: 'polygon', colour: '#ecf8ff' });
  expect(drawing.shapes.flatMap(({ text }) => text ?? [])).toEqual(['30 × 28', '30 × 30']);
});

test('a roof of the wrong thickness is not taken for its own outline', async () => {
  const heights = [6, 25, 40];
  const copies = heights.map((height) => copyOf(given.replace('150, 10', `150, ${height}`)));
  const report = await grade(street, copies, { stage: 1 });
  const told = report.copies.map(({ tasks }) => tasks.find(({ id }) => id === 'toit').message);
  expect(told.map((message) => Number(/\d+/.exec(message)[0]))).toEqual(heights);
});
