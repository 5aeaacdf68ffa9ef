import { GameError } from '@nsi/core';
import {
  adaptExercise,
  addParticipants,
  clearResults,
  grade,
  readCopies,
  reportFiles,
  type Book,
  type Intake,
} from '@nsi/grader';
import { Command } from 'commander';
import { expandWildcards } from '../files';
import { integer, list, readSeed } from '../flags';
import { addAdaptOptions } from '../grading/adapt-flags';
import { readArrivals } from '../grading/arrivals';
import { fitNotes } from '../grading/better-fit';
import { deliveryOf, intakeNotes } from '../grading/book-delivery';
import { namedExercise } from '../grading/book-exercise';
import { checkBookPath, readBookIfAny } from '../grading/book-file';
import {
  addSettingsOptions,
  needsBook,
  readSettings,
  type SettingsFlags,
} from '../grading/book-flags';
import { gradeBook } from '../grading/grade-book';
import { untilInterrupted } from '../grading/interrupt';
import { exerciseFiles, loadExercise } from '../grading/load-exercise';
import {
  addOutputOptions,
  checkOneCopy,
  isForOneCopy,
  openOutputs,
  reported,
  type OutputFlags,
} from '../grading/outputs';
import { showProgress } from '../grading/progress';
import type { Terminal } from '../terminal';

interface Flags extends OutputFlags, SettingsFlags {
  readonly stage?: number;
  readonly tasks?: string[];
  readonly seed?: number | string;
  readonly single?: boolean;
  readonly jobs?: number;
  readonly book?: string;
  readonly pupil?: string;
  readonly rename?: Readonly<Record<string, string>>;
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const command = new Command('grade')
    .description(say('corrige des copies en Python', 'grade copies written in Python'))
    .argument(
      '<exercise>',
      say('un nom donné par « nsi list », ou un fichier', 'a name from "nsi list", or a file'),
    )
    .argument(
      '[copies...]',
      say(
        'fichiers, dossiers ou zips ; à défaut, celles du carnet',
        'files, folders or zips; with none, the book’s',
      ),
    );
  addOutputOptions(command, terminal)
    .option(
      '--stage <n>',
      say('note sur 20 ce qui est dû au Run n', 'mark out of 20 what is due by Run n'),
      integer('--stage', 1, 100),
    )
    .option('--tasks <a,b>', say('ne note que ces fonctions', 'mark only these functions'), list)
    .option(
      '--seed <seed>',
      say(
        'graine des tests (sinon 0, ou celle du carnet)',
        'seed of the tests (else 0, or the book’s)',
      ),
      readSeed,
    )
    .option(
      '--single',
      say('prend un dossier ou un zip pour une seule copie', 'take a folder or zip as one copy'),
    )
    .option(
      '--jobs <n>',
      say('nombre de copies corrigées à la fois', 'how many copies are graded at once'),
      integer('--jobs', 1, 64),
    )
    .option(
      '--book <json>',
      say(
        'crée ou met à jour ce carnet de notes ; voir « nsi book »',
        'make or update this gradebook; see "nsi book"',
      ),
    )
    .option(
      '--pupil <name>',
      say('l’élève dont c’est la copie, dans le carnet', 'whose copy it is, in the book'),
    );
  addAdaptOptions(command, terminal);
  return addSettingsOptions(command, terminal).action(
    async (name: string, given: string[], flags: Flags) => {
      if (given.length === 0 && flags.book === undefined) {
        command.error("error: missing required argument 'copies'", {
          code: 'commander.missingArgument',
        });
      }
      const run =
        flags.book !== undefined || flags.pupil !== undefined || needsBook(flags)
          ? gradeIntoBook
          : gradeCopies;
      await run(name, expandWildcards(given), flags, terminal).catch((error: unknown) => {
        throw reported(error, flags, terminal);
      });
    },
  );
}

async function gradeCopies(
  name: string,
  paths: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { stage, tasks, seed, jobs, points, rename } = flags;
  const exercise = adaptExercise(await loadExercise(name), { points, rename });
  const outputs = await openOutputs(flags, terminal);
  const copies = await readCopies(paths, {
    single: flags.single ?? isForOneCopy(flags),
    except: [...exerciseFiles(name, exercise), ...outputs.paths],
  });
  checkOneCopy(flags, copies.count);

  await untilInterrupted(terminal, async (signal) => {
    const progress = showProgress(copies.count, terminal);
    const options = { locale: terminal.locale, stage, tasks, seed, jobs, signal };
    const report = await grade(exercise, copies, { ...options, onCopy: progress.advance }).finally(
      progress.end,
    );
    const notes = await fitNotes(exercise, report, copies);
    await outputs.deliver({ report, files: reportFiles(report), notes });
  });
}

/** Without `--book`, a flag such as `--partial` gets a book that is not saved. */
async function gradeIntoBook(
  name: string,
  paths: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { book: path, pupil, stage, tasks, jobs, roster } = flags;
  if (path !== undefined) await checkBookPath(path);
  const stored = path === undefined ? undefined : await readBookIfAny(path);
  if (paths.length === 0 && !stored) throw noCopies();
  const { exercise, kept } = await namedExercise(name, flags.rename ?? stored?.run.rename);
  const outputs = await openOutputs(flags, terminal, path);
  const applySettings = await readSettings(flags);
  const except = [exerciseFiles(name, exercise), path ?? [], roster ?? [], outputs.paths].flat();
  const single = flags.single ?? (isForOneCopy(flags) || undefined);
  const takeIn = await readArrivals(paths, { pupil, single, except });

  let intakes: Intake[] = [];
  const change = (book: Book): Book => {
    const ready = addParticipants(applySettings(book), outputs.participants);
    intakes = takeIn(paths.length === 0 ? clearResults(ready) : ready);
    const { book: changed } = intakes[intakes.length - 1];
    if (isForOneCopy(flags)) deliveryOf(changed, flags, pupil); // Refuses a class before it is graded.
    return changed;
  };
  const seed = flags.seed ?? (path === undefined ? 0 : undefined);
  const options = { ...kept, locale: terminal.locale, stage, tasks, seed };
  await untilInterrupted(terminal, async (signal) => {
    const book = await gradeBook({ path, exercise, options, change, jobs, signal }, terminal);
    const delivery = deliveryOf(book, flags, isForOneCopy(flags) ? pupil : undefined);
    const saved =
      path === undefined
        ? []
        : [...intakeNotes(intakes), { fr: `Carnet de notes : ${path}`, en: `Gradebook: ${path}` }];
    const copies = book.copies.map(({ copy }) => copy);
    const fit = await fitNotes(exercise, delivery.report, copies);
    await outputs.deliver({ ...delivery, notes: [...saved, ...delivery.notes, ...fit] });
  });
}

function noCopies(): GameError {
  return new GameError('bad-file', {
    fr: 'Ce carnet n’existe pas encore : indiquez les copies à y mettre.',
    en: 'This book does not exist yet: name the copies to put in it.',
  });
}
