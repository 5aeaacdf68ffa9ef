// What a teacher may be told of her own file.
import type { Text } from '@nsi/core';
import type { CallError } from '@nsi/sandbox';
import { MESSAGES } from '../../mark/messages';
import { say, text } from '../../wording';
import { evidenceOf } from './evidence';
import type { Failure, Mutant } from './outcomes';

/** Each kind of remark has those that its words use. */
interface Facts extends Mutant, Record<'message' | 'setting' | 'example' | 'word', string> {
  /** Those whose marks it would spoil. A problem with none spoils them all. */
  readonly tasks: readonly string[];
  readonly names: readonly string[];
  readonly limit: number;
  readonly error: CallError;
  readonly failure: Failure;
}

export interface Remark extends Partial<Facts> {
  readonly kind: keyof typeof WORDS;
}

export const wordsOf = (remark: Remark): Text => WORDS[remark.kind](remark as Facts);

const WORDS = {
  absent: () => text('le fichier est introuvable.', 'the file is not there.'),
  damaged: () => text('le notebook est illisible.', 'the notebook cannot be read.'),
  tooBig: ({ name, limit }) =>
    text(
      `avec ${name}, l’exercice dépasse ${Math.round(limit / 1e6)} Mo.`,
      `with ${name}, the exercise is over ${Math.round(limit / 1e6)} MB.`,
    ),
  syntax: ({ message }) => text(`erreur de syntaxe (${message}).`, `syntax error (${message}).`),
  doctest: ({ name, message }) =>
    text(
      `les exemples de ${name} ne sont pas essayés, car doctest ne peut pas lire ${message}.`,
      `the examples of ${name} are not tried, since doctest cannot read ${message}.`,
    ),
  error: ({ error }) =>
    text(
      `le fichier s’arrête sur une erreur (${shown(error).fr}).`,
      `the file stops on an error (${shown(error).en}).`,
    ),
  absentModule: ({ name }) =>
    text(
      `les tests dépendent du module ${name}, qui n’est ni dans la bibliothèque standard ni à côté du fichier.`,
      `the checks depend on the module ${name}, which is neither in the standard library nor beside the file.`,
    ),
  timeout: () =>
    text(
      'le fichier ne s’arrête pas : cherchez une boucle sans fin, ou allégez ce calcul.',
      'the file does not stop: look for an endless loop, or make this work lighter.',
    ),
  memory: () => text('le fichier épuise la mémoire.', 'the file runs out of memory.'),
  tooManyCalls: ({ limit }) =>
    text(`ce test fait plus de ${limit} appels.`, `this check makes over ${limit} calls.`),
  noCheck: () =>
    text(
      'rien n’y vérifie une fonction. Ajoutez un assert, un exemple >>> dans la docstring d’une fonction, ou une fonction test_… qui appelle les vôtres.',
      "nothing in it checks a function. Add an assert, a >>> example in a function's docstring, or a test_… function that calls yours.",
    ),
  onlyVariables: () =>
    text(
      'ses tests ne lisent que des variables. Donnez aussi le sujet, où celles à trouver valent « ... ».',
      'its checks only read variables. Give the subject too, in which those to find are "...".',
    ),
  noTask: () =>
    text(
      'rien n’y diffère du sujet : les élèves n’auraient rien à écrire.',
      'nothing in it differs from the subject: pupils would have nothing to write.',
    ),
  swapped: () =>
    text(
      'ce fichier est donné comme sujet, mais porte le nom d’un corrigé. Échangez les deux, ou renommez-le.',
      'this file is given as the subject, but is named as a solution. Swap the two, or rename it.',
    ),
  twoRoles: () =>
    text(
      'un même fichier ne peut être à la fois le corrigé, le sujet ou les tests.',
      'one file cannot be more than one of the solution, the subject and the tests.',
    ),
  misplacedSubject: ({ name }) =>
    text(
      `${name} reste à écrire : ce fichier semble être le sujet, et non le corrigé ou des tests. Donnez-le comme sujet.`,
      `${name} is yet to be written: this file seems to be the subject, not the solution or tests. Give it as the subject.`,
    ),
  malformed: ({ setting, example }) =>
    text(
      `${setting} doit s’écrire comme ${setting} = ${example}${setting === 'POINTS' ? ', avec des nombres positifs' : ''}.`,
      `${setting} must read like ${setting} = ${example}${setting === 'POINTS' ? ', with positive numbers' : ''}.`,
    ),
  unknownName: ({ setting, name }) =>
    text(
      `${setting} nomme ${name}, que le fichier ne définit pas.`,
      `${setting} names ${name}, which the file does not define.`,
    ),
  notATask: ({ setting, name }) =>
    text(
      `${setting} nomme ${name}, qui n’est pas une tâche.`,
      `${setting} names ${name}, which is no task.`,
    ),
  unknownWord: ({ setting, name }) =>
    text(
      `${setting} nomme ${name}, qui n’est ni un mot-clé, ni un opérateur, ni une fonction, ni un module connu. Une méthode s’écrit ".sort", la fonction d’un module "math.sqrt", une tranche "[:]".`,
      `${setting} names ${name}, which is no known keyword, operator, function or module. Write a method as ".sort", a module's function as "math.sqrt", a slice as "[:]".`,
    ),
  ownBreach: ({ tasks: [id], word }) =>
    word
      ? text(
          `dans le corrigé, ${id} se sert de « ${word} », qui lui est interdit.`,
          `in the solution, ${id} uses "${word}", which is forbidden to it.`,
        )
      : text(
          `${id} doit être récursive, mais le corrigé ne fait aucun appel récursif pendant ses tests.`,
          `${id} must be recursive, but the solution makes no recursive call during its checks.`,
        ),
  ownFailure({ failure }) {
    const { call, expected, got } = evidenceOf({ error: failure.cause, ...failure });
    const lines = (locale: 'fr' | 'en', labels: string[]): string =>
      [call, expected, got]
        .map((value, rank) => [labels[rank], say(value, locale).slice(0, 300)])
        .flatMap(([label, value]) =>
          value ? `\n  ${label} ${value.replaceAll('\n', '\n    ')}` : [],
        )
        .join('');
    return text(
      `le corrigé échoue à son propre test.${lines('fr', ['appel :', 'attendu :', 'obtenu :'])}`,
      `the solution fails its own check.${lines('en', ['call:', 'expected:', 'got:'])}`,
    );
  },
  chance: ({ name }) =>
    text(
      `ces appels ne comptent pas, car ${name} tire au hasard : on ne peut pas les comparer à ceux du corrigé. Vérifiez par des assert ce qui est vrai de tout tirage.`,
      `these calls do not count, since ${name} draws at random: they cannot be compared with the solution's. Assert what is true of any draw.`,
    ),
  subjectPasses: ({ tasks: [id] }) =>
    text(
      `${id} est à noter à la main, car le sujet réussit déjà ses tests. Ajoutez-en un qu’il manque ou, si ce n’est pas une question, écrivez FOURNI = ["${id}"].`,
      `${id} is yours to mark by hand, since the untouched subject passes its checks. Add one that it fails or, if this is no question, write GIVEN = ["${id}"].`,
    ),
  extra: ({ name }) =>
    text(
      `${name} n’est pas une tâche, car le sujet n’en dit rien et aucun test ne l’appelle. Si c’est une question, ajoutez un test, ou nommez-la dans POINTS.`,
      `${name} is no task, since the subject has no word of it and no check calls it. If it is a question, add a check, or name it in POINTS.`,
    ),
  unchecked: ({ tasks: [id] }) =>
    text(
      `${id} est à noter à la main, car aucun test ne l’appelle. Sinon, ajoutez un assert, un exemple ou une fonction test_… ou, si ce code est fourni aux élèves, écrivez FOURNI = ["${id}"].`,
      `${id} is yours to mark by hand, since no check calls it. Else, add an assert, an example or a test_… function or, if pupils are given this code, write GIVEN = ["${id}"].`,
    ),
  noHiddenCheck: ({ tasks: [id] }) =>
    text(
      `${id} n’a pas de test caché : une table de ses exemples suffirait à réussir.`,
      `${id} has no hidden check: a table of its examples would pass.`,
    ),
  noExample: ({ tasks: [id] }) =>
    text(
      `${id} n’a pas d’exemple public : l’autotest ne l’essaiera pas. Ajoutez-en un au sujet ou à sa docstring, ou rendez publics ses premiers assert.`,
      `${id} has no public example: the self-test will not try it. Add one to the subject or to its docstring, or make its first asserts public.`,
    ),
  unobserved: ({ tasks: [id] }) =>
    text(
      `${id} est à noter à la main, car aucun test n’échouerait si elle ne faisait rien. Ajoutez un assert sur ce qu’elle renvoie ou modifie.`,
      `${id} is yours to mark by hand, since no check would fail if it did nothing. Add an assert on what it returns or changes.`,
    ),
  imitated: ({ tasks: [id], names }) =>
    text(
      `${id} est à noter à la main, car ses tests dépendent de ce qui n’est ici qu’imité : ${names.join(', ')}.`,
      `${id} is yours to mark by hand, since its checks depend on what is only imitated here: ${names.join(', ')}.`,
    ),
  exactFloat: ({ tasks: [id] }) =>
    text(
      `ce test compare des flottants par == : une version juste de ${id} peut le manquer d’un arrondi, et la copie sera à relire. Préférez math.isclose.`,
      `this check compares floats by ==: a right ${id} may miss it by rounding, and the copy will be flagged. Prefer math.isclose.`,
    ),
  seeded: ({ tasks: [id] }) =>
    text(
      `ce test dépend de la graine : une version juste de ${id} qui tire autrement y échoue, et la copie sera à relire. Vérifiez plutôt ce qui est vrai de tout tirage.`,
      `this check depends on the seed: a right ${id} that draws in another way fails it, and the copy will be flagged. Check what is true of any draw instead.`,
    ),
  trace: ({ tasks: [id] }) =>
    text(
      `ce que ${id} affiche en plus de son résultat n’est pas exigé. Pour l’exiger, montrez-le dans un exemple >>>.`,
      `what ${id} prints beside its result is not required. To require it, show it in a >>> example.`,
    ),
  returnsAndChanges: ({ tasks: [id] }) =>
    text(
      `${id} renvoie une valeur et modifie aussi un argument. Si c’est voulu, dites-le dans l’énoncé : un test par comparaison exige les deux.`,
      `${id} both returns a value and changes an argument. If that is meant, say so in the statement: a comparing test demands both.`,
    ),
  withheld: ({ name, tasks: [id] }) =>
    text(
      `${id} se sert de ${name}, que les élèves ne reçoivent pas. S’ils en ont besoin, écrivez FOURNI = ["${name}"].`,
      `${id} uses ${name}, which pupils are not given. If they need it, write GIVEN = ["${name}"].`,
    ),
  unnamedAttribute: ({ name }) =>
    text(
      `un test lit l’attribut ${name}, que l’énoncé ne nomme pas : l’élève peut l’appeler autrement.`,
      `a check reads the attribute ${name}, which the statement does not name: a pupil may call it otherwise.`,
    ),
  skipped: ({ error }) =>
    error.kind === 'exception'
      ? text(
          `cette instruction est laissée de côté, car elle échoue (${shown(error).fr}).`,
          `this statement is left out, since it fails (${shown(error).en}).`,
        )
      : text(
          'cette instruction est laissée de côté, car elle dure trop.',
          'this statement is left out, since it takes too long.',
        ),
  idleTest: ({ name }) =>
    text(
      `${name} n’appelle aucune tâche, et ne compte pas.`,
      `${name} calls no task, and does not count.`,
    ),
  skippedTest: ({ name }) =>
    text(
      `${name} est un test ignoré, et ne compte pas.`,
      `${name} is skipped, and does not count.`,
    ),
  ignoredTest: ({ name }) =>
    text(
      `${name} n’est pas exécuté : un test est une fonction test_… sans async, dont chaque paramètre vient de parametrize ou d’une fixture (celles du fichier, capsys, monkeypatch, tmp_path), et sa classe n’a pas de __init__.`,
      `${name} is not run: a test is a test_… function with no async, whose every parameter comes from parametrize or a fixture (the file's own, capsys, monkeypatch, tmp_path), and its class has no __init__.`,
    ),
  unsupported: ({ name }) =>
    name === 'subprocess'
      ? text(
          'ce test lance un processus (subprocess), ce qui est impossible ici. Pour essayer le programme entier, appelez run_program, du module nsi.',
          'this test starts a process (subprocess), which cannot be done here. To try the whole program, call run_program, of the module nsi.',
        )
      : text(
          `ce test demande ${name}, qui n’est pas pris en charge. Écrivez-le autrement, ou retirez-le.`,
          `this test needs ${name}, which is not supported. Write it another way, or remove it.`,
        ),
  survivor: ({ name, answer, before = '', after = '' }) =>
    answer === undefined
      ? text(
          `${name} réussit encore avec « ${after} » à la place de « ${before} ». Si c’est une faute, ajoutez un cas qui la révèle.`,
          `${name} still passes with "${after}" in place of "${before}". If that is a fault, add a case that shows it.`,
        )
      : text(
          `${name} réussit encore réduite à « return ${answer} ». Ajoutez un cas qui attend autre chose.`,
          `${name} still passes as a mere "return ${answer}". Add a case that expects something else.`,
        ),
} satisfies Record<string, (facts: Facts) => Text>;

const shown = (error: CallError): Text => MESSAGES.errorShown(error);
