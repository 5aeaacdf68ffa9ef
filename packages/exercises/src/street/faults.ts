import type { Fault } from '@nsi/grader';
import { fault } from '../fault';
import { solutions } from './solutions';

/** One function of the first solution, with one passage changed. */
function slip(mistake: string, task: string, right: string, wrong: string): Fault {
  const source = new RegExp(`^def ${task}\\(.*\\n( .*\\n)+`, 'm').exec(solutions[0])?.[0] ?? '';
  return fault(mistake, source.replace(right, wrong));
}

export const faults = [
  slip('right-only-at-zero', 'etage', 'y_sol + 60 * niveau', '(y_sol + 60) * niveau'),
  slip('wrong-size', 'fenetre', '30, 30', '30, 28'),
  slip('x-as-left-edge', 'porte', 'rectangle(x,', 'rectangle(x + 15,'),
  slip('pen-not-lifted', 'sol', 'trait(-360,', 'turtle.goto(-360, y_sol)\n    trait(-360,'),
  slip('opening-count', 'etage', 'range(3)', 'range(2)'),
  slip('wrong-colour', 'etage', '60, r, v, b', '60, r, b, v'),
  slip('door-not-random', 'rdc', 'randint(0, 2)', '1'),
  slip('floor-count', 'facade', 'nbre_etages + 1', 'nbre_etages + 2'),
  slip('roof-level', 'immeuble', 'nbre_etages + 1', 'nbre_etages + 2'),
  slip('building-count', 'randomstreet', 'range(4)', 'range(3)'),
  slip('buildings-overlap', 'randomstreet', '170 *', '120 *'),
  slip('not-random', 'randomstreet', 'randint(0, 4)', '2'),
  fault(
    'drawn-too-early',
    `
def etage(x, y_sol, niveau, r, v, b):
    for ecart in (-42, 0, 42):
        fenetre(x + ecart, y_sol + 60 * niveau)
    rectangle(x, y_sol + 60 * niveau, 140, 60, r, v, b)`,
  ),
  slip(
    'no-colormode',
    'etage',
    '    y =',
    '    turtle.colormode(1)\n    turtle.fillcolor(r, v, b)\n    y =',
  ),
  fault(
    'heading-not-reset',
    `
def fenetre(x, y):
    turtle.penup()
    turtle.goto(x - 15, y + 20)
    turtle.pendown()
    turtle.forward(30)
    for cote in range(3):
        turtle.left(90)
        turtle.forward(30)`,
  ),
];
