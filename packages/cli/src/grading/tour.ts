import { formatReport, grade, type Copy } from '@nsi/grader';
import type { Terminal } from '../terminal';
import { printStop } from '../tour';
import { loadExercise } from './load-exercise';
import { loadPython } from './load-python';

const TASKS = ['genere_grille', 'est_jouable', 'place_pion'];

const RIGHT = `def genere_grille():
    return [[0] * 7 for _ in range(6)]

def est_jouable(grille, colonne):
    for ligne in range(5, -1, -1):
        if grille[ligne][colonne] == 0:
            return ligne
    return -1

def place_pion(grille, joueur, colonne):
    ligne = est_jouable(grille, colonne)
    if ligne == -1:
        return grille, -1
    grille[ligne][colonne] = joueur
    return grille, ligne
`;

const COPIES: Copy[] = [
  RIGHT,
  RIGHT.replace('[[0] * 7 for _ in range(6)]', '[[0] * 7] * 6'),
  RIGHT.replace('range(5, -1, -1)', 'range(5, 0, -1)'),
].map((source, index) => ({ name: `copie-${index + 1}`, files: { 'puissance4.py': source } }));

/** The stop of `nsi demo` that grades three copies, then shows the feedback on the last. */
export async function tourGrading(terminal: Terminal): Promise<void> {
  const command = `nsi grade connect4 --tasks ${TASKS.join(',')}`;
  printStop({ fr: 'Corriger une classe', en: 'Grading a class' }, `${command} copies/`, terminal);
  const options = { locale: terminal.locale, tasks: TASKS };
  const report = await grade(await loadExercise('connect4'), COPIES, options);
  terminal.print(formatReport(report, 'table').trimEnd());

  const title = { fr: 'Ce que lit l’élève', en: 'What the pupil reads' };
  printStop(title, `${command} copies/copie-3.py`, terminal);
  terminal.print(formatReport({ ...report, copies: report.copies.slice(-1) }, 'table').trimEnd());
}

const SOLUTION = `def maximum(nombres):
    """Renvoie le plus grand nombre d'une liste non vide."""
    return max(nombres)

assert maximum([3, 9, 4]) == 9
assert maximum([-5, -2]) == -2
`;

const FROM_ZERO = `def maximum(nombres):
    record = 0
    for nombre in nombres:
        if nombre > record:
            record = nombre
    return record
`;

/** The stop that makes an exercise of a teacher's own solution, and grades a copy with it. */
export async function tourPythonExercise(terminal: Terminal): Promise<void> {
  const title = { fr: 'Votre corrigé est un exercice', en: 'Your own solution is an exercise' };
  printStop(title, 'nsi grade maximum.py copie.py', terminal);
  terminal.print(terminal.style('dim', `# maximum.py\n${SOLUTION}`));
  const exercise = await loadPython({ main: 'maximum.py', files: { 'maximum.py': SOLUTION } });
  const copy = { name: 'copie', files: { 'copie.py': FROM_ZERO } };
  const report = await grade(exercise, [copy], { locale: terminal.locale });
  terminal.print(formatReport(report, 'table').trimEnd());
}
