import { formatReport, grade, type Copy } from '@nsi/grader';
import type { Terminal } from '../terminal';
import { printStop } from '../tour';
import { loadExercise } from './load-exercise';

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
