import { checkExercise, type Check, type CheckOptions, type Exercise } from '@nsi/grader';
import { untilInterrupted } from '../interrupt';
import type { Terminal } from '../terminal';

const FAILED = 1;

/** Prints a line for each program tried, with what went wrong under it. */
export async function check(
  exercise: Exercise,
  { seed, jobs }: Pick<CheckOptions, 'seed' | 'jobs'>,
  terminal: Terminal,
): Promise<void> {
  const print = ({ name, problems, notes }: Check): void => {
    const sign = problems.length > 0 ? terminal.style('red', '✗') : terminal.style('green', '✓');
    terminal.print(`${sign} ${name.replaceAll('\n', '\n    ')}`);
    const warnings = notes.map((note) => `${terminal.style('yellow', '!')} ${note}`);
    for (const text of [...problems, ...warnings]) terminal.print(text.replace(/^(?=.)/gm, '    '));
  };
  if (terminal.isScreen) terminal.note({ fr: 'Vérification en cours…', en: 'Checking…' });
  await untilInterrupted(terminal, async (signal) => {
    const options = { locale: terminal.locale, seed, jobs, signal };
    const checks = await checkExercise(exercise, options);
    checks.forEach(print);
    const passed = checks.filter(({ problems }) => problems.length === 0).length;
    if (passed < checks.length) terminal.status = FAILED;
    terminal.print({
      fr: `\nVérifications réussies : ${passed} sur ${checks.length}.`,
      en: `\nChecks passed: ${passed} of ${checks.length}.`,
    });
    if (exercise.marker?.audit || checks.some(({ kind }) => kind === 'fault')) return;
    terminal.print({
      fr: 'Aucune faute type (faults) : rien ne montre qu’une fonction presque juste serait refusée.',
      en: 'No planted fault (faults): nothing shows that a nearly right function would be refused.',
    });
  });
}
