// The self-test of a Python exercise: its examples, and a few lines of doctest to run them.
import type { Assignment } from '../../write/handout/assignment';
import { BEGIN, END } from '../../read/pasted-test';
import { comment } from '../../write/handout/wrap';
import { oneLine } from '../../plain-text';
import runner from './self-test.py';
import { understandingOf } from './understanding';

const GUIDE = {
  fr: `Il essaie les exemples de l’énoncé. La correction en essaie d’autres. Enregistrez ce fichier à côté de votre programme et exécutez-le ; dans un notebook, collez-le dans une cellule, après vos fonctions.`,
  en: `It tries the examples of the statement. The marking tries others. Save this file beside your program and run it; in a notebook, paste it in a cell, after your functions.`,
};

/** A pupil reads this Python, so its names follow her language too. */
const ENGLISH = new Map(
  `_autotest=_self_test,_FICHIER=_FILE,_EXEMPLES=_EXAMPLES,espace=names,fichier=file,exemples=examples,exemple=example,egales=equal,cle=key,Juge=Judge,attendu=expected,obtenu=got,textes=texts,texte=text,Essai=Trial,ecrire=write,erreur=error,nom=name,programme=program,instructions=statements,instruction=statement,echecs=failed,essais=tried,Ligne=Line,est introuvable=is not there,à revoir=to mend,réussit ses exemples=passes its examples,pas d'exemple=no example, :=:`
    .split(',')
    .map((pair) => pair.split('=') as [string, string]),
);

export function pythonSelfTest({ exercise, parts, title, stem, locale }: Assignment): string {
  const translated = (code: string): string =>
    locale === 'fr'
      ? code
      : code.replace(
          /est introuvable|à revoir|réussit ses exemples|pas d'exemple| :|\w+/g,
          (word) => ENGLISH.get(word) ?? word,
        );
  const examples = parts.map(({ task, example }) => {
    const escaped = example.replaceAll('\\', '\\\\').replaceAll('"""', '\\"\\"\\"');
    const text = example ? `"""\n${escaped.replace(/^/gm, '    ')}\n    """` : '""';
    return `    "${task.id}": ${text},\n`;
  });
  const heading = `${locale === 'fr' ? 'Autotest :' : 'Self-test:'} ${oneLine(title)}`;
  const flags = understandingOf(exercise)?.plan.doctestFlags ?? 0;
  return `${BEGIN}
${comment(`${heading}\n\n${GUIDE[locale]}`)}

${translated('_FICHIER')} = "${stem}.py"

${translated('_EXEMPLES')} = {
${examples.join('')}}


${translated(`${runner.replace(/ +# noqa.*/g, '')}\n\n_autotest(globals(), _FICHIER, _EXEMPLES, ${flags})`)}
${END}
`;
}
