import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { street } from '../index';

const [source] = street.solutions;

/** For each function, a passage of the first solution and what is put in its place. */
const ROUNDS = [
  {
    sol: ['pensize(3)', 'pensize(2)'],
    porte: ['30, 50', '30, 51'],
    fenetre: ['y + 20', 'y + 31'],
    toit: ['150, 10', '138, 10'],
    etage: ['42 *', '29 *'],
    rdc: ['randint(0, 2)', 'randint(0, 3)'],
    facade: ['range(1,', 'range(2,'],
    immeuble: ['nbre_etages + 1', 'nbre_etages * 2'],
    randomstreet: ['randint(0, 4)', 'randint(0, 5)'],
  },
  {
    sol: ['360, y_sol)', '360, 0)'],
    porte: ['(x,', '(-x,'],
    fenetre: ['y + 20', 'y - 15'],
    toit: ['60 *', '61 *'],
    etage: ['42 *', '56 *'],
    rdc: ['porte(x +', 'porte(0 +'],
    facade: ['niveau, r, v, b', 'niveau, r, v, v'],
    immeuble: ['toit(x, y_sol', 'toit(x, 0'],
    randomstreet: ['range(4)', 'range(5)'],
  },
  {
    sol: ['trait(-360', 'trait(300'],
    porte: ['y_sol, 30', 'y_sol + 1, 30'],
    fenetre: ['30, 30', '29, 30'],
    toit: ['150, 10', '150, 11'],
    etage: ['140, 60', '140, 59'],
    rdc: ['place == entree', 'place != entree'],
    facade: ['rdc(x, y_sol, r, v, b)', 'etage(x, y_sol, 0, r, v, b)'],
    immeuble: ['toit(x, y_sol, nbre_etages + 1)', 'pass'],
    randomstreet: ['randint(0, 255), randint(0, 255), randint(0, 255)', '50 * numero, 0, 0'],
  },
];

function mutant(round) {
  return Object.entries(round).reduce((text, [id, [right, wrong]]) => {
    const [body] = new RegExp(`(?<=def ${id}\\(.*\\n)( .*\\n)+`).exec(text);
    expect(body).toContain(right);
    return text.replace(body, body.replace(right, wrong));
  }, source);
}

// Each function is retried with right helpers, so one copy can carry a mutant of all nine.
test('no mutant survives', async () => {
  const copies = ROUNDS.map((round) => ({ name: 'mutant', files: { 'rue.py': mutant(round) } }));
  const report = await grade(street, copies);
  const survivors = report.copies.map(({ tasks }) =>
    tasks.filter(({ reason }) => reason !== 'wrong').map(({ id }) => id),
  );
  expect(survivors).toEqual([[], [], []]);
});
