// Whole streets, with a file for each function.
import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { definitionOf } from '../python';
import { streetModules } from '../index';

const [source] = streetModules.solutions;
const NAMES = [...source.matchAll(/^def (\w+)/gm)].map(([, name]) => name);

/** Each file imports what it calls, and tries its function when it is run. */
function folder(importOf = (name) => `from ${name} import ${name}`, callOf = (name) => name) {
  const files = NAMES.map((name) => {
    let body = definitionOf(source, name);
    const used = NAMES.filter((other) => other !== name && RegExp(`\\b${other}\\b`).test(body));
    for (const other of used) body = body.replace(RegExp(`\\b${other}\\b`, 'g'), callOf(other));
    const imports = ['import turtle', 'from random import *', ...used.map(importOf)].join('\n');
    return [`${name}.py`, `${imports}\n${body}\nif __name__ == "__main__":\n    turtle.done()\n`];
  });
  return Object.fromEntries(files);
}

/** In each file named, a passage and what takes its place. Null removes the file. */
function changed(edits, files = folder()) {
  for (const [name, edit] of Object.entries(edits)) {
    const path = `${name}.py`;
    if (edit === null) Reflect.deleteProperty(files, path);
    else if (!files[path].includes(edit[0])) throw new Error(`${path} lacks ${edit[0]}`);
    else files[path] = files[path].replace(...edit);
  }
  return files;
}

/** A folder, and the tasks that it fails. `?` flags it for review. */
const COPIES = {
  'a file for each function': [folder(), ''],
  'modules imported whole, with a faulty window and a faulty rectangle': [
    changed(
      { fenetre: ['30, 30', '30, 35'], rectangle: ['(-w / 2, h)', '(-w, h)'] },
      folder(
        (name) => `import ${name}`,
        (name) => `${name}.${name}`,
      ),
    ),
    'fenetre',
  ],
  'utilities that are broken, empty or absent': [
    changed({
      trait: ['x2, y2):', 'x2, y2)'],
      rectangle: ['    turtle.penup()', '    return'],
      couleur_aleatoire: null,
    }),
    '',
  ],
  'a rectangle of her own, from its corner, and a colour that is out of range': [
    changed({
      rectangle: ['    turtle.penup()', '    x += w / 2\n    turtle.penup()'],
      plein: ['rectangle(x,', 'rectangle(x - largeur / 2,'],
      fenetre_balcon: ['rectangle(x,', 'rectangle(x - 18,'],
      couleur_aleatoire: ['(0, 255)', '(256, 300)'],
    }),
    '',
  ],
  'a syntax error, an endless loop and a forgotten import': [
    changed({
      toit1: ['niveau):', 'niveau)'],
      fenetre: ['    plein', '    while True: pass\n    plein'],
      sol: ['from trait import trait', ''],
    }),
    'sol fenetre toit1 ?',
  ],
  'a porte1 that needs the given rectangle': [
    changed({
      porte: [
        'plein(x, y, 30, 50, couleur)',
        'porte1(x, y, couleur)\ndef porte1(x, y, c): plein(x, y, 30, 50, c)',
      ],
      rectangle: ['    turtle.penup()', '    return'],
    }),
    '',
  ],
  'solid balconies everywhere': [
    changed({
      etage: ['(fenetre, fenetre_balcon)', '[fenetre_balcon]'],
      fenetre_balcon: ['rectangle(x, y, 36, 22)', 'plein(x, y, 42, 30, "gray")'],
    }),
    '',
  ],
  'a thickly outlined roof, sunk over high windows': [
    changed({
      fenetre: ['y + 20', 'y + 30'],
      toit2: [
        'trait(x - 70, y, x + 70, y)',
        'from plein import plein; turtle.width(3); plein(x, y - 10, 160, 10, "black")',
      ],
    }),
    '',
  ],
  'porte2 is no porte': [changed({ porte: ['plein(x, y, 30, 50, couleur)', 'pass'] }), 'porte'],
  'a colour for each floor': [
    changed({ immeuble: ['y_sol, couleur, niveau', 'y_sol, couleur_aleatoire(), niveau'] }),
    'immeuble',
  ],
  'always one colour': [changed({ immeuble: ['= couleur_aleatoire()', '= "tan"'] }), 'immeuble'],
  'no roof': [changed({ immeuble: ['toit(x, y_sol, etages + 1)', ''] }), 'immeuble'],
  'a roof over the last floor': [
    changed({ immeuble: ['y_sol, etages + 1', 'y_sol, etages'] }),
    'immeuble',
  ],
  'a floor over the ground floor': [changed({ immeuble: ['range(1,', 'range(0,'] }), 'immeuble'],
  'never without a floor': [changed({ immeuble: ['randint(0, 4)', 'randint(1, 4)'] }), '?'],
};

test.each(Object.entries(COPIES))('%s', async (name, [files, verdict]) => {
  const [{ tasks, review }] = (await grade(streetModules, [{ name, files }])).copies;
  const failed = tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
  expect([...failed, ...(review ? ['?'] : [])].join(' ')).toBe(verdict);
});

test('says which functions needed a given utility', async () => {
  const files = changed({ trait: ['goto(x2, y2)', 'goto(x2, 0)'] });
  const { copies } = await grade(streetModules, [{ name: '', files }], { stage: 1, locale: 'en' });
  expect(copies[0].notes).toContainEqual(expect.stringMatching(/^sol\b.*\btrait\b/));
});
