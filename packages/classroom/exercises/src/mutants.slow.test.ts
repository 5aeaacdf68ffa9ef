import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { bataille, connect4 } from './index';

const FLIPS = { '>': '>=', '<': '<=', '>=': '>', '==': '!=', and: 'or', '+': '-', '-': '+' };

/** Each way to move one number by one, or to flip one operator, in one function. */
function mutantsOf(source, id) {
  const [body] = new RegExp(`(?<=def ${id}\\(.*\\n)( .*\\n)+`).exec(source);
  return [...body.matchAll(/"[^"]*"|\b\d+|[>=]=|[<>]|\band\b|(?<= )[-+](?= )/g)].flatMap(
    ({ 0: token, index }) => {
      const others = token.startsWith('"')
        ? []
        : FLIPS[token]
          ? [FLIPS[token]]
          : [+token + 1, token - 1];
      return others.map((other) => {
        const mutated = body.slice(0, index) + other + body.slice(index + token.length);
        const line = mutated.split('\n').find((text) => !body.split('\n').includes(text));
        return { id, body, mutated, name: `${id}: ${line?.trim()}` };
      });
    },
  );
}

// To save time a copy carries a mutant of each function of a group. None of them calls another.
test.each([
  [
    connect4,
    ['est_jouable', 'alignement_colonne', 'alignement_ligne', 'alignement_descendant'],
    ['est_jouable: for ligne in range(5, -2, -1):'],
  ],
  [
    bataille,
    ['genere_jeux', 'jouer_carte', 'inserer_carte', 'bataille'],
    ['inserer_carte: for i in range(sommet + 1, -1, -1):'],
  ],
])('only equivalent mutants survive (%#)', async (exercise, ids, equivalent) => {
  const [source] = exercise.solutions;
  const all = ids.map((id) => mutantsOf(source, id));
  const rounds = Array.from({ length: Math.max(...all.map(({ length }) => length)) }, (_, round) =>
    all.flatMap((mutants) => mutants[round] ?? []),
  );
  const copies = rounds.map((mutants) => ({
    name: 'mutant',
    files: {
      'a.py': mutants.reduce((text, { body, mutated }) => text.replace(body, mutated), source),
    },
  }));
  const report = await grade(exercise, copies);
  const survivors = rounds.flatMap((mutants, round) =>
    mutants.filter(
      ({ id }) => report.copies[round].tasks.find((task) => task.id === id).status === 'passed',
    ),
  );
  expect(survivors.map(({ name }) => name)).toEqual(equivalent);
});
