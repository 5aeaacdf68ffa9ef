import { deflateSync } from 'node:zlib';
import { repr, type Value } from '@nsi/sandbox';
import { oneLine } from '../write/plain-text';
import { BEGIN, END, SELF_TEST } from './markers';
import { draws, type Assignment } from './assignment';
import { publicTasks } from './public-cases';
import sources from './self-test?python';
import { comment } from './wrap';

/** Past this size the cases are compressed, so that the file can still be pasted in a notebook. */
const MAX_PLAIN = 20_000;

const GUIDE = {
  fr: `Enregistrez ce fichier dans le dossier de votre programme, puis exécutez-le. Dans un notebook (Capytale, Jupyter), collez-le dans une cellule, après vos fonctions.

Il essaie vos fonctions sur des cas publics. La correction peut en essayer d’autres. Il n’y a rien à modifier, sauf pour choisir le fichier à tester : écrivez alors son nom entre les guillemets ci-dessous.`,
  en: `Save this file in the folder of your program, then run it. In a notebook (Capytale, Jupyter), paste it in a cell, after your functions.

It tries your functions on public cases. The marking may try others. There is nothing to change, except to choose the file to test: then write its name between the quotes below.`,
};

/**
 * One Python file with no dependency. All of it is one function with globals of its own, so that
 * its names and the pupil's never meet, even in one notebook. A marker cannot be run there.
 */
export async function selfTestOf(assignment: Assignment): Promise<string | undefined> {
  const { exercise, locale } = assignment;
  if (exercise.marker) return undefined;
  const title = `${locale === 'fr' ? 'Autotest :' : 'Self-test:'} ${oneLine(assignment.title)}`;
  const names = [
    'world',
    ...(draws(assignment) ? ['drawing'] : []),
    'loading',
    'calling',
    'judging',
    'telling',
  ];
  const parts = names.map((name) => sources[`${name}.py`]);
  const rules = (exercise.selfTest ?? '').split('\n').map((line) => `    ${repr(`${line}\n`)}\n`);
  const body = [
    `def say(fr, en):\n    return ${locale}\n`,
    `TITLE = ${repr(title)}`,
    `ALL_NAMES = ${repr(exercise.tasks.map(({ id }) => id))}`,
    `SELF_TEST = ${repr(SELF_TEST)}`,
    `RULES = {}\nRULES_SOURCE = (\n${rules.join('')})\n`,
    ...parts,
    `TASKS = ${packed(await publicTasks(assignment))}`,
    'return main()',
  ];
  return `${BEGIN}
${comment(`${title}\n\n${GUIDE[locale]}`)}

_${locale === 'fr' ? 'FICHIER' : 'FILE'} = ""


def _autotest(NAMESPACE, FILE):
${body
  .join('\n')
  .replaceAll('\r', '')
  .replace(/^(?=.)/gm, '    ')}


_resultats = _autotest.__class__(_autotest.__code__, {"__builtins__": __import__("builtins"), "__name__": "autotest"})(
    globals(), _${locale === 'fr' ? 'FICHIER' : 'FILE'}
)
${END}
`;
}

function packed(tasks: Value): string {
  const source = repr(tasks);
  if (source.length <= MAX_PLAIN) return oneCaseALine(source);
  const lines = deflateSync(source, { level: 9 })
    .toString('base64')
    .replace(/.{1,100}/g, '    "$&"\n');
  return `eval(__import__("zlib").decompress(__import__("base64").b64decode(\n${lines})))`;
}

/** Texts are matched whole, so that none is ever cut. */
function oneCaseALine(source: string): string {
  return source.replace(/'(?:\\.|[^'\\])*'| ?(\{'(?:args|id)': )/g, (found, start?: string) =>
    start ? `\n    ${start}` : found,
  );
}
