// A failure, in the words that a pupil reads.
import type { Text } from '@nsi/core';
import type { Evidence, Finding } from '../../exercise/marker';
import { named } from '../../mark/findings';
import { MESSAGES } from '../../mark/messages';
import { text, type Wording } from '../../wording';
import type { Failure } from './outcomes';
import { spelt } from './rules';

const NOTHING_PRINTED = text('(rien d’affiché)', '(nothing printed)');
const NOTHING_WRITTEN = text('(rien d’écrit)', '(nothing written)');
const NO_ERROR = text('un appel sans erreur', 'a call with no error');
const PICTURES = [
  text('le dessin que décrit l’énoncé', 'the picture that the statement describes'),
  text('un autre dessin', 'another picture'),
  text('(rien de dessiné)', '(nothing drawn)'),
];

const FLAWS: Partial<Record<Failure['flaw'], Text>> = {
  shared: text(
    'Après l’appel, une variable globale n’a pas la valeur attendue.',
    'After the call, a global variable does not have the expected value.',
  ),
  output: text(
    'Le texte affiché n’est pas celui attendu.',
    'The printed text is not the one expected.',
  ),
  picture: text('Le dessin n’est pas celui attendu.', 'The picture is not the one expected.'),
  raises: text(
    'L’appel ne lève pas l’exception attendue.',
    'The call does not raise the exception expected.',
  ),
  iterative: text(
    'Les résultats sont justes, mais la fonction doit être récursive.',
    'The results are right, but the function must be recursive.',
  ),
  pretends: text(
    'La fonction donne un objet qui se dit égal à ce qu’il n’est pas.',
    'The function gives an object that claims to equal what it does not.',
  ),
};

export function evidenceOf(failure: Failure): Evidence {
  const { flaw, call, expected, got, error, output } = failure;
  if (flaw === 'picture') {
    return { call, expected: PICTURES[0], got: PICTURES[failure.shapes?.length ? 1 : 2], output };
  }
  if (flaw === 'file')
    return { call, expected: expected || NOTHING_WRITTEN, got: got || NOTHING_WRITTEN };
  if (flaw === 'output') {
    return { call, expected: expected || NOTHING_PRINTED, got: got || NOTHING_PRINTED };
  }
  const shown = error ? MESSAGES.errorShown(error) : got;
  return { call, expected: expected || demandOf(failure), got: shown, output };
}

function demandOf({ condition, error }: Failure): Wording {
  if (condition !== undefined) {
    return text(`de quoi vérifier ${condition}`, `an answer such that ${condition}`);
  }
  return error ? NO_ERROR : MESSAGES.anotherAnswer;
}

/** In place of the usual words, where those would not do. */
export function messageOf({
  flaw,
  error,
  cause,
  message,
  isDestroyed,
  file,
  got,
  line,
}: Failure): Wording | undefined {
  if (flaw === 'forbidden') {
    return text(
      `L’énoncé interdit « ${spelt(got)} », dont la fonction se sert (ligne ${line}).`,
      `The statement forbids "${spelt(got)}", which the function uses (line ${line}).`,
    );
  }
  if (error && flaw !== 'raises') return undefined;
  if (flaw === 'file') {
    return text(
      `Après l’appel, le fichier ${file} est absent ou n’a pas le contenu attendu.`,
      `After the call, the file ${file} is absent or does not hold what is expected.`,
    );
  }
  const argument = isDestroyed ? MESSAGES.argumentChanged : MESSAGES.argumentWrong;
  const { fr, en } = FLAWS[flaw] ?? (flaw === 'arguments' ? argument : MESSAGES.wrong);
  if (cause) {
    const shown = MESSAGES.errorShown(cause);
    return text(
      `${fr} Le test ne peut pas s’en servir (${shown.fr}).`,
      `${en} The check cannot use it (${shown.en}).`,
    );
  }
  const own = message?.trim().slice(0, 300);
  return own ? text(`${fr} (${own})`, `${en} (${own})`) : text(fr, en);
}

/** `isSilent`: it never returned a value, where the teacher's version does. */
export function mistakeOf(failure: Failure, isSilent: boolean): Finding['mistake'] {
  if (failure.error || ['raises', 'forbidden', 'iterative'].includes(failure.flaw))
    return undefined;
  if (failure.isDestroyed) return named('argument-destroyed');
  if (failure.flaw === 'output')
    return failure.isReturned && !failure.got ? named('return-instead-of-print') : undefined;
  if (!isSilent) return undefined;
  return named(failure.output?.trim() ? 'print-instead-of-return' : 'no-return');
}
