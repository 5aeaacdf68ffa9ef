// The pupils' self-test: the public examples, and the few lines of doctest that run them.
import { repr } from '@nsi/sandbox';
import { oneLine } from '../../plain-text';
import { BEGIN, END } from '../../read/pasted-test';
import type { Assignment } from './assignment';
import { sureExampleOf } from './examples';
import runner from './self-test.py';
import { comment, indent } from './wrap';

const WORDS = {
  fr: {
    title: 'Autotest :',
    guide: `Il essaie des exemples avec doctest. La correction en essaie d’autres. Enregistrez ce fichier à côté de votre programme et exécutez-le ; dans un notebook, collez-le dans une cellule, après vos fonctions.

Votre programme est d’abord exécuté. Pour qu’il ne pose pas ses questions, placez-les sous la ligne if __name__ == "__main__":`,
    names: ['_FICHIER', '_FOURNI', '_EXEMPLES'],
    verdicts: ['réussit ses exemples', 'est à revoir'],
  },
  en: {
    title: 'Self-test:',
    guide: `It tries some examples with doctest. The marking tries others. Save this file beside your program and run it; in a notebook, paste it in a cell, after your functions.

Your program is run first. To keep it from asking its questions, put them under the line if __name__ == "__main__":`,
    names: ['_FILE', '_GIVEN', '_EXAMPLES'],
    verdicts: ['passes its examples', 'needs mending'],
  },
};

function quoted(text: string, margin: string): string {
  const escaped = text.trim().replaceAll('\\', '\\\\').replaceAll('"""', '\\"\\"\\"');
  return escaped ? `"""\n${indent(escaped, margin)}\n${margin}"""` : '""';
}

/** There is none if no example is sure. */
export function selfTestOf(assignment: Assignment): string | undefined {
  const entries = assignment.parts.flatMap((part) => {
    const example = sureExampleOf(part, assignment.exercise);
    return example ? [`    ${repr(part.task.id)}: ${quoted(example, '    ')},\n`] : [];
  });
  if (entries.length === 0) return undefined;
  // A teacher's examples may need her given code, which the marking lends to a copy that lacks it.
  const given = (assignment.exercise.marker && assignment.exercise.given) ?? '';
  const { title, guide, names, verdicts } = WORDS[assignment.locale];
  return `${BEGIN}
${comment(`${title} ${oneLine(assignment.title)}\n\n${guide}`)}

${names[0]} = "${assignment.stem}.py"

${names[1]} = ${quoted(given, '')}

${names[2]} = {
${entries.join('')}}


${runner}

_autotest(globals(), ${[...names, ...verdicts.map(repr)].join(', ')})
${END}
`;
}
