import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GameError } from '@nsi/core';
import {
  adaptExercise,
  formatStatement,
  handoutFiles,
  type Adaptation,
  type PythonRoles,
} from '@nsi/grader';
import { Command, Option } from 'commander';
import { check } from '../authoring/check';
import { isFileName } from '../choose';
import { writeNew, type Files } from '../folder';
import { integer, readSeed } from '../flags';
import { addAdaptOptions, addRoleOptions } from '../grading/adapt-flags';
import { exerciseFiles, loadExercise } from '../grading/load-exercise';
import { isPythonFile } from '../grading/load-python';
import type { Terminal } from '../terminal';

interface Flags extends Adaptation, PythonRoles {
  readonly stage?: number;
  readonly seed?: number | string;
  readonly jobs?: number;
  readonly for?: 'pupils' | 'teacher' | 'gradescope';
  readonly out?: string;
  readonly force?: boolean;
}

const NO_PAGE = {
  fr: 'Un exercice en JavaScript n’a pas de page verifier.html, car elle contiendrait ses solutions.',
  en: 'A JavaScript exercise has no check.html page, which would hold its solutions.',
};

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const parent = new Command('exercise').description(
    say('montre, exporte ou vérifie un exercice', 'show, export or check an exercise'),
  );
  const child = (name: string, description: string): Command =>
    addRoleOptions(parent.command(name), terminal)
      .description(description)
      .argument(
        '<exercise>',
        say('un nom donné par « nsi list », ou un fichier', 'a name from "nsi list", or a file'),
      );
  const stage = (): Option =>
    new Option(
      '--stage <n>',
      say('s’arrête à ce qui est dû au Run n', 'stop at what is due by Run n'),
    ).argParser(integer('--stage', 1, 100));

  addAdaptOptions(child('show', say('affiche l’énoncé', 'print the statement')), terminal)
    .addOption(stage())
    .action(async (name: string, flags: Flags) => {
      const options = { locale: terminal.locale, stage: flags.stage };
      const exercise = adaptExercise(await loadExercise(name, flags), flags);
      terminal.print((await formatStatement(exercise, options)).trimEnd());
    });

  const exporting = child(
    'export',
    say(
      'écrit l’énoncé, un fichier de départ, un autotest et la page de l’élève',
      'write the statement, a starter file, a self-test and the pupil’s page',
    ),
  );
  addAdaptOptions(exporting, terminal)
    .addOption(
      new Option(
        '--for <target>',
        say(
          'pupils, teacher pour le corrigé à adapter, ou gradescope pour le zip d’un correcteur automatique',
          'pupils, teacher for the solution to adapt, or gradescope for an autograder zip',
        ),
      ).choices(['pupils', 'teacher', 'gradescope']),
    )
    .option('--out <dir>', say('dossier où écrire', 'the folder to write in'))
    .option('--force', say('remplace les fichiers existants', 'replace existing files'))
    .addOption(stage())
    .option(
      '--seed <seed>',
      say(
        'graine des cas (« public » sinon ; pour Gradescope, tirée de chaque copie)',
        'seed of the cases (else "public"; for Gradescope, derived from each copy)',
      ),
      readSeed,
    )
    .action((name: string, flags: Flags) => exportExercise(name, flags, terminal));

  const checking = child(
    'check',
    say(
      'essaie ses solutions, ses fautes types et son fichier de départ',
      'try its solutions, its planted faults and its starter',
    ),
  );
  checking
    .option(
      '--seed <seed>',
      say('graine de la correction (0 sinon)', 'seed of the marking (else 0)'),
      readSeed,
    )
    .option(
      '--jobs <n>',
      say('nombre de programmes essayés à la fois', 'how many programs are tried at once'),
      integer('--jobs', 1, 64),
    )
    .action(async (name: string, flags: Flags) =>
      check(await loadExercise(name, flags), flags, terminal),
    );
  return parent;
}

async function exportExercise(name: string, flags: Flags, terminal: Terminal): Promise<void> {
  const original = await loadExercise(name, flags);
  const exercise = adaptExercise(original, flags);
  const { stage, seed, points, rename } = flags;
  const options = { locale: terminal.locale, stage, seed };
  const stem = (exercise.stem ?? exercise.id).slice(0, 60).replace(/[^\p{L}\d_-]+/gu, '_');
  const write = async (folder: string, files: Files): Promise<void> => {
    const paths = files.map(([file]) => join(folder, file));
    const hers = exerciseFiles(name, exercise, flags).filter(isPythonFile);
    const given = Object.keys(exercise.attached ?? {}).map((file) => basename(file));
    for (const own of hers) if (!given.includes(basename(own))) refuseToReplace(own, paths);
    await writeNew(folder, files, flags.force === true);
    for (const path of paths) terminal.print(path);
  };
  const attached = Object.entries(exercise.attached ?? {}).map(
    ([path, base64]) => [path, Buffer.from(base64, 'base64')] as const,
  );
  if (flags.for === 'teacher') {
    if (!exercise.python) throw notPython(exercise.id);
    const { main, subject, tests = [], files } = exercise.python.source;
    // Under these names, they are found together.
    const own = new Map([[subject ? `${stem}_corr.py` : `corrige_${stem}.py`, files[main]]]);
    if (subject) own.set(`${stem}.py`, files[subject]);
    if (subject && tests.length > 0)
      own.set(`${stem}_test.py`, tests.map((path) => files[path]).join('\n'));
    return write(flags.out ?? '.', [...own, ...attached]);
  }
  if (flags.for === 'gradescope') {
    const { autograderZip } = await import('../authoring/gradescope');
    // Drawing up the statement finds a bad --stage or a task with no cases before Gradescope does.
    await formatStatement(exercise, { ...options, seed: seed ?? 0 });
    const zip = await autograderZip(name, { ...options, points, rename }, exercise.python?.source);
    return write(flags.out ?? '.', [[`${stem}-gradescope.zip`, zip]]);
  }
  const files = await handoutFiles(exercise, options);
  const desk =
    exercise.marker?.publicPart || !isFileName(name) ? await import('@nsi/desk') : undefined;
  const page = await desk?.pupilPage(original, { ...options, points, rename });
  if (page) files.set(...page);
  await write(flags.out ?? stem, [...files, ...attached]);
  if (!page) terminal.note(NO_PAGE);
}

/** Not even `--force` may put a starter in place of her solution. */
function refuseToReplace(own: string, paths: readonly string[]): void {
  const identity = (path: string): string | undefined => {
    const found = statSync(path, { throwIfNoEntry: false, bigint: true });
    return found && `${found.dev}:${found.ino}`;
  };
  const mine = identity(own);
  if (mine === undefined || !paths.some((path) => identity(path) === mine)) return;
  throw new GameError('bad-file', {
    fr: `Le fichier de départ remplacerait ${own} : choisissez un autre dossier avec --out.`,
    en: `The starter would replace ${own}: choose another folder with --out.`,
  });
}

function notPython(id: string): GameError {
  return new GameError('bad-exercise', {
    fr: `L’exercice ${id} n’est pas écrit en Python. Pour l’adapter, utilisez --points et --rename.`,
    en: `The exercise ${id} is not written in Python. To adapt it, use --points and --rename.`,
  });
}
