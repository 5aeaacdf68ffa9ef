// One function at a time, in the many ways that a class writes it.
import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { streetModules } from '../index';

const TOOLS = `${streetModules.given}
from turtle import *
from random import choice, shuffle
def va(x, y): up(); goto(x, y); down()
def plein(x, y, w, h, c="azure"): fillcolor(c); begin_fill(); rectangle(x, y, w, h); end_fill()
def marche(*pas):
    begin_fill()
    for longueur, angle in pas: fd(longueur); lt(angle)
    end_fill()
def arche(x, y, c, h, rayon=15, angle=180):
    va(x + 15, y); seth(90); fillcolor(c); begin_fill(); fd(h); lt(90 - angle / 2)
    circle(rayon, angle); goto(x - 15, y); goto(x + 15, y); end_fill(); seth(0)
def balcon(x, y, w, h):
    plein(x, y, 30, 50); rectangle(x, y, w, h)
    for i in range(0, w, 5): trait(x - w / 2 + i, y, x - w / 2 + i, y + h)
`;
const Y = 'y = y_sol + 60 * niveau';
const MUR = `${Y}; plein(x, y, 140, 60, couleur)`;
const RDC = 'plein(x, y_sol, 140, 60, c_facade); p = [x - 45, x, x + 45]; shuffle(p)';
const DEUX = 'plein(p[1], y_sol + 20, 30, 30); plein(p[2], y_sol + 20, 30, 30)';
const PIGNON =
  'fillcolor("black"); va(x - 80, y); begin_fill(); goto(x, y + 40); goto(x + 80, y); end_fill()';

/** By task: a body, and its verdict. `?` flags the copy for review. */
const BODIES = {
  sol: {
    'pensize(3); va(-400, y_sol); fd(800)': 'passed',
    'width(3); va(0, y_sol); fd(400); bk(800)': 'passed',
    'trait(-400, y_sol, 400, y_sol)': 'passed ?',
    'plein(0, y_sol - 80, 800, 80, "gray")': 'passed ?',
    'pensize(3); trait(-400, -200, 400, -200)': 'failed',
    'pensize(3); trait(y_sol, -400, y_sol, 400)': 'failed',
  },
  fenetre: {
    'rectangle(x, y, 30, 30)': 'passed',
    'plein(x, y + 30, 30, 30); trait(x, y + 30, x, y + 60)': 'passed',
    'pensize(4); color("blue", "white"); va(x - 15, y + 45); seth(-90); marche(*[(30, 90)] * 4)':
      'passed',
    'plein(x, y + 20, 30, 30); plein(x, y + 14, 36, 6, "green")': 'passed',
    'plein(x, y + 31, 30, 30)': 'failed',
    'plein(x, y - 15, 30, 30)': 'failed',
    'va(x, y); marche(*[(30, 90)] * 4)': 'failed',
    'balcon(x, y, 40, 25)': 'failed ?',
    'goto(x, y); rectangle(x, y, 30, 30)': 'failed ?',
    'begin_fill(); up(); goto(x - 15, y); down(); fd(30); sety(y + 30); bk(30); sety(y); fd(30); end_fill()':
      'failed',
  },
  fenetre_balcon: {
    'balcon(x, y, 40, 30)': 'passed',
    'balcon(x, y, 30, 20)': 'passed',
    'plein(x, y, 30, 50); pensize(3); rectangle(x, y - 3, 60, 25)': 'passed',
    'plein(x, y, 30, 50); plein(x, y - 2, 44, 27, "gray")': 'passed',
    'plein(x, y + 25, 30, 25); plein(x, y, 36, 25, "gray")': 'passed',
    'plein(x, y, 30, 50); trait(x - 15, y + 20, x + 15, y + 20)': 'passed',
    'plein(x, y, 30, 50); va(x - 15, y); goto(x - 24, y + 22); goto(x + 24, y + 22); goto(x + 15, y)':
      'passed',
    'balcon(x, y + 5, 40, 25)': 'passed ?',
    'plein(x, y, 30, 50)': 'failed ?',
    'plein(x, y, 30, 60); rectangle(x, y, 40, 25)': 'failed',
    'plein(x, y, 30, 40); rectangle(x, y, 40, 25)': 'failed',
    'plein(x, y, 40, 50); rectangle(x, y, 50, 25)': 'failed',
    'balcon(x + 15, y, 40, 25)': 'failed',
  },
  porte: {
    'choice([porte2, lambda *a: plein(x, y, 30, 50, couleur)])(x, y, couleur)': 'passed',
    'arche(x, y, couleur, 35)': 'passed',
    'arche(x, y, couleur, 45, 21.213, 90)': 'passed',
    'plein(x, y, 30, 40, couleur); va(x, y + 40); dot(30, couleur)': 'passed',
    'plein(x, y, 30, 50, couleur); plein(x, y + 28, 20, 16); va(x + 9, y + 20); circle(2)':
      'passed',
    'colormode(1); plein(x, y, 30, 50, couleur)': 'passed',
    'plein(x, y, 30, 50, "#%02x%02x%02x" % couleur)': 'passed',
    'plein(x, y, 30, 50, {c: c for c in "red orange blue yellow green purple".split()}[couleur])':
      'passed',
    'arche(x, y, couleur, 50)': 'failed ?',
    'arche(x, y, couleur, 30)': 'failed',
    'pencolor(couleur); rectangle(x, y, 30, 50)': 'failed',
    'plein(x, y, 30, 50, couleur_aleatoire())': 'failed',
    'plein(x, y, 50, 30, couleur)': 'failed',
  },
  facade: {
    [`${Y}; color(couleur); va(x - 70, y); marche(*[(140, 90), (60, 90)] * 2)`]: 'passed',
    [`${MUR}; [trait(x - 70, y + h, x + 70, y + h) for h in range(0, 60, 6)]`]: 'passed',
    [`${Y}; color(couleur); [trait(x - 70, y + h, x + 70, y + h) for h in range(61)]; pencolor("black"); rectangle(x, y, 140, 60)`]:
      'passed',
    [`${Y}; rectangle(x, y, 140, 60); fillcolor(couleur); va(x - 70, y); marche((140, 90), (60, 90))`]:
      'failed',
    'plein(x, y_sol, 140, 60 * niveau + 60, couleur)': 'failed',
    'plein(x, y_sol + 60 * niveau - 60, 140, 60, couleur)': 'failed',
    'plein(x, y_sol * niveau, 140, 60, couleur)': 'failed',
  },
  toit1: {
    [`${Y} + 60; ${PIGNON}`]: 'passed',
    [`y = y_sol + 60 * max(niveau, 1); ${PIGNON}`]: 'passed',
    [`${Y}; va(x, y); marche((80, 153.43), (89.44, 53.13), (89.44, 153.43), (80, 0))`]: 'passed',
    [`${Y}; [trait(x - 80 + 2 * h, y + h, x + 80 - 2 * h, y + h) for h in range(41)]`]: 'passed ?',
    [`${Y}; va(x - 80, y); marche((160, 155), (88, 50), (88, 155))`]: 'passed ?',
    [`${Y}; va(x - 80, y); marche((160, 150), (92, 60), (92, 150))`]: 'failed ?',
    [`${Y}; va(x - 80, y); marche((160, 120), (160, 120), (160, 120))`]: 'failed',
    [`${Y}; va(x - 70, y); begin_fill(); goto(x, y + 40); goto(x + 70, y); end_fill()`]: 'failed',
    [`${Y}; va(x - 80, y); goto(x, y + 40); goto(x + 80, y); goto(x - 80, y)`]: 'failed',
    [`${Y}; plein(x, y, 160, 40, "black")`]: 'failed',
    [`y = y_sol + 60 * niveau + 60 * (niveau > 2); ${PIGNON}`]: 'failed',
    [`y = y_sol + 60; ${PIGNON}`]: 'failed',
  },
  toit2: {
    [`${Y}; pensize(10); trait(x - 85, y, x + 85, y)`]: 'passed',
    [`${Y} + 60; pensize(10); va(x, y + 5); fd(70); bk(140)`]: 'passed',
    [`${Y}; rectangle(x, y, 140, 10)`]: 'passed',
    [`${Y}; [trait(x - 70, y + h, x + 70, y + h) for h in range(10)]`]: 'passed',
    [`${Y}; va(x - 70, y); begin_fill(); fd(140); circle(5, 180); fd(140); circle(5, 180); end_fill()`]:
      'passed',
    [`${Y}; plein(x + 4, y, 150, 10)`]: 'passed ?',
    [`${Y}; pensize(8); trait(x - 70, y, x + 70, y)`]: 'failed',
    [`${Y}; pensize(10); ${PIGNON}; goto(x - 80, y)`]: 'failed',
    [`${Y}; plein(x, y, 180, 10)`]: 'failed',
    [`${Y}; plein(x, y, 130, 10)`]: 'failed',
    [`${Y}; plein(x, y - 10, 140, 10)`]: 'failed',
  },
  toit: {
    [`${Y}\n    if randint(0, 3): ${PIGNON}\n    else: plein(x, y, 140, 10)`]: 'passed',
    [`${Y}\n    if randint(0, 1): ${PIGNON}\n    else: plein(x, y + 60, 140, 10)`]: 'passed',
    [`${Y}; plein(x, y, 140, 10); ${PIGNON}`]: 'failed',
    [`${Y}\n    if randint(0, 2) == 1: ${PIGNON}\n    elif randint(0, 1): plein(x, y, 140, 10)`]:
      'failed',
  },
  etage: {
    [`${MUR}; [balcon(x + d, y, 40, 30) for d in (-40, 0, 40)]`]: 'passed',
    [`${MUR}; [balcon(x + d, y + 10, 40, 20) for d in (-45, 0, 45)]`]: 'passed',
    [`${MUR}; [(plein(x + d, y, 30, 50), plein(x + d, y, 44, 25, "gray")) for d in (-50, 0, 50)]`]:
      'passed',
    [`${MUR}; [plein(x + d, y, 30, 50) for d in (-40, 0, 40)]; plein(x, y, 120, 25, "gray")`]:
      'passed',
    [`${MUR}; [rectangle(x + d, y + 15, 30, 30) for d in (-35, 0, 35)]`]: 'passed',
    [`${MUR}; [balcon(x + d, y + 15, 40, 25) for d in (-45, 0, 45)]`]: 'failed',
    [`${MUR}; [plein(x + d, y + 15, 30, 30) for d in (-20, 0, 20)]`]: 'failed',
    [`${MUR}; [plein(x + d, y + 15, 30, 30) for d in (-30, 15, 60)]`]: 'failed',
    [`${MUR}; [plein(x + d, y + 15, 30, 30) for d in (-51, -17, 17, 51)]`]: 'failed',
    [`${MUR}; [plein(x + d, y_sol + 75, 30, 30) for d in (-45, 0, 45)]`]: 'failed',
  },
  rdc: {
    [`${RDC}; porte2(p[0], y_sol, c_porte); ${DEUX}`]: 'passed',
    [`${RDC}; arche(p[0], y_sol, c_porte, 45, 21.213, 90); ${DEUX.replaceAll(' + 20', '')}`]:
      'passed',
    [`${RDC}; porte2(p[0], y_sol, "red"); ${DEUX}`]: 'failed',
    [`c_porte, c_facade = c_facade, c_porte; ${RDC}; porte2(p[0], y_sol, c_porte); ${DEUX}`]:
      'failed',
    [`${RDC}; porte2(choice(p), y_sol, c_porte); ${DEUX}`]: 'failed',
    [`${RDC}; p.sort(); porte2(p[0], y_sol, c_porte); ${DEUX}`]: 'failed ?',
  },
};

const copiesOf = ({ id, parameters }) =>
  Object.keys(BODIES[id]).map((body) => ({
    name: body,
    files: { 'rue.py': `${TOOLS}def ${id}(${parameters.join(', ')}):\n    ${body}\n` },
  }));
const TASKS = streetModules.tasks.filter(({ id }) => id in BODIES);

test.each(TASKS)('$id', async (task) => {
  const { copies } = await grade(streetModules, copiesOf(task));
  const verdicts = copies.map(({ name, tasks, review }) => [
    name,
    tasks.find(({ id }) => id === task.id).status + (review ? ' ?' : ''),
  ]);
  expect(Object.fromEntries(verdicts)).toEqual(BODIES[task.id]);
});
