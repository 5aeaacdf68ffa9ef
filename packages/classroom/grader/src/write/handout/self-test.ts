// The pupils' self-test: the sandbox's own loader and turtle, with a judge for public cases.
import { toBase64 } from '@exodus/bytes/base64.js';
import { repr } from '@nsi/sandbox';
import { NAMED_COLOURS } from '@nsi/turtle';
import sandbox from '../../../../sandbox/python?python';
import { pythonSelfTest } from '../../markers/checks/self-test';
import { oneLine } from '../../plain-text';
import type { Assignment } from './assignment';
import { BEGIN, END, SELF_TEST } from '../../read/pasted-test';
import { publicTasks } from './public-cases';
import own from './self-test?python';
import { comment } from './wrap';

const { 'launch.py': launcher, ...OWN } = own;
const PYTHON: Readonly<Partial<Record<string, string>>> = { ...sandbox, ...OWN };

const GUIDE = {
  fr: `Enregistrez ce fichier dans le dossier de votre programme, puis exécutez-le. Dans un notebook (Capytale, Jupyter), collez-le dans une cellule, après vos fonctions.

Il essaie vos fonctions sur des cas publics. La correction peut en essayer d’autres. Il n’y a rien à modifier, sauf pour choisir le fichier à tester : écrivez alors son nom entre les guillemets ci-dessous. Le reste est le test, compressé.`,
  en: `Save this file in the folder of your program, then run it. In a notebook (Capytale, Jupyter), paste it in a cell, after your functions.

It tries your functions on public cases. The marking may try others. There is nothing to change, except to choose the file to test: then write its name between the quotes below. The rest is the test, compressed.`,
};

/**
 * One Python file with no dependency. It has globals of its own, so that its names and the pupil's
 * never meet, even in one notebook. A marker cannot be run there.
 */
export async function selfTestOf(assignment: Assignment): Promise<string | undefined> {
  const { exercise, locale } = assignment;
  if (exercise.python) return pythonSelfTest(assignment);
  if (exercise.marker) return undefined;
  const title = `${locale === 'fr' ? 'Autotest :' : 'Self-test:'} ${oneLine(assignment.title)}`;
  const constants = {
    TITLE: title,
    ALL_NAMES: [...exercise.tasks.map(({ id }) => id), ...(exercise.utilities ?? [])],
    SELF_TEST,
    COLOURS: Object.keys(NAMED_COLOURS),
    RULES_SOURCE: exercise.selfTest ?? '',
    TASKS: await publicTasks(assignment),
  };
  const lines = Object.entries(constants).map(([name, value]) => `${name} = ${repr(value)}\n`);
  const sources = {
    ...portableSources(),
    '_selftest/exercise.py': `${lines.join('')}say = lambda fr, en: ${locale}\n`,
  };
  const chosen = locale === 'fr' ? '_FICHIER' : '_FILE';
  return `${BEGIN}
${comment(`${title}\n\n${GUIDE[locale]}`)}

${chosen} = ""

_autotest = {"__builtins__": __import__("builtins"), "__name__": "autotest"}
exec(__import__("zlib").decompress(__import__("base64").b64decode(
${await packed(`${launcher}\nSOURCES = ${repr(sources)}`)})), _autotest)
_resultats = _autotest["launch"](
    _autotest["SOURCES"], globals(), (lambda: 0).__code__.co_filename, ${chosen}
)
${END}
`;
}

/** The self-test's modules, the imitated libraries, and what they import of the sandbox. */
export function portableSources(): Record<string, string> {
  const paths = new Set(Object.keys(PYTHON).filter((path) => /^(_selftest|library)\//.test(path)));
  const sources: Record<string, string> = {};
  for (const path of paths.add('_runtime/__init__.py')) {
    const source = PYTHON[path];
    if (source === undefined) continue;
    sources[path] = source;
    for (const [, from, names] of source.matchAll(/^ *from (\.\w*|_runtime\S*) import (.*)/gm)) {
      if (from.startsWith('.') && !path.startsWith('_runtime/')) continue;
      const module = from.replace(/^(_runtime)?\.?/, '');
      for (const name of module ? [module] : names.split(', ')) paths.add(`_runtime/${name}.py`);
    }
  }
  return sources;
}

/** In base64, as lines of Python text. */
async function packed(source: string): Promise<string> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return toBase64(bytes).replace(/.{1,160}/g, '    "$&"\n');
}
