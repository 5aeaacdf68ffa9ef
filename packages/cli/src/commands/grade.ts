import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { GameError } from '@nsi/core';
import {
  addParticipants,
  clearResults,
  readCopies,
  seedOfCopy,
  takeIn,
  type Book,
  type Intake,
  type PythonRoles,
} from '@nsi/grader';
import { warmUp } from '@nsi/sandbox';
import { Command } from 'commander';
import { describeSeed, integer, list, readSeed } from '../flags';
import { addAdaptOptions, addRoleOptions } from '../grading/adapt-flags';
import { fitNotes } from '../grading/better-fit';
import { deliveryOf, savedNotes } from '../grading/book-delivery';
import { confirmed, reviewed } from '../grading/book-edits';
import { namedExercise } from '../grading/book-exercise';
import { checkBookPath, readBookIfAny } from '../grading/book-file';
import { addSettingsOptions, readSettings, type SettingsFlags } from '../grading/book-flags';
import { gradeBook } from '../grading/grade-book';
import { untilInterrupted } from '../interrupt';
import { exerciseFiles } from '../grading/load-exercise';
import {
  addOutputOptions,
  checkOneCopy,
  isForOneCopy,
  openOutputs,
  reported,
  type OutputFlags,
} from '../grading/outputs';
import type { Terminal } from '../terminal';
import { expandWildcards } from '../wildcards';

interface Flags extends OutputFlags, SettingsFlags, PythonRoles {
  readonly stage?: number;
  readonly tasks?: string[];
  readonly seed?: number | string;
  readonly single?: boolean;
  readonly jobs?: number;
  readonly book?: string;
  readonly pupil?: string;
  readonly reviewed?: boolean;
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
        'graine des tests (sinon celle du carnet, ou tirée au sort)',
        'seed of the tests (else the book’s, or drawn)',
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
    )
    .option(
      '--reviewed',
      say('accepte les notes des copies à revoir', 'accept the marks of the copies to review'),
    );
  addAdaptOptions(addRoleOptions(command, terminal), terminal);
  return addSettingsOptions(command, terminal).action(
    async (name: string, given: string[], flags: Flags) => {
      if (given.length === 0 && flags.book === undefined) {
        command.error("error: missing required argument 'copies'", {
          code: 'commander.missingArgument',
        });
      }
      spareTheOptimiser();
      await run(name, expandWildcards(given), flags, terminal).catch((error: unknown) => {
        throw reported(error, flags, terminal);
      });
    },
  );
}

/** Node 20 optimises so eagerly that it takes a second of a core from the pupils' Python. */
function spareTheOptimiser(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}

/** There is always a book. It is saved only if `--book` asks. */
async function run(name: string, paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { book: path, pupil, stage, tasks, jobs, roster } = flags;
  const isAlone = isForOneCopy(flags);
  const single = flags.single ?? (isAlone || pupil !== undefined);
  // The first Python has been starting since `main`, which ends those that go unused.
  if (!single && (jobs ?? availableParallelism()) > 1 && (await seemMany(paths))) await warmUp(2);
  if (path !== undefined) await checkBookPath(path);
  const stored = path === undefined ? undefined : await readBookIfAny(path);
  if (paths.length === 0 && !stored) throw noCopies();
  const { exercise, kept } = await namedExercise(name, flags, stored);
  const outputs = await openOutputs(flags, terminal, path);
  const applySettings = await readSettings(flags, terminal, exercise);
  const except = [
    exerciseFiles(name, exercise, flags),
    path ?? [],
    roster ?? [],
    outputs.paths,
  ].flat();
  const given =
    paths.length === 0 ? undefined : await readCopies(paths, { single, except, exercise });
  if (given) checkOneCopy(flags, given.count);
  const admit = given && (await takeIn(given, pupil));

  let intake: Intake | undefined;
  const change = (book: Book): Book => {
    const ready = addParticipants(applySettings(book), outputs.participants);
    intake = admit?.(ready);
    const changed = confirmed(intake?.book ?? clearResults(ready), flags);
    if (isAlone) deliveryOf(changed, flags, pupil); // Refuses a class before it is graded.
    return changed;
  };
  let { seed } = flags;
  if (given && isAlone && !stored) for await (const copy of given) seed ??= seedOfCopy(copy);
  // Only the class page reads the starter, to look for alike copies.
  const starter = path === undefined && flags.out === undefined ? '' : undefined;
  const options = { ...kept, locale: terminal.locale, stage, tasks, seed, starter };
  const conclude = flags.reviewed ? (book: Book): Book => reviewed(book, pupil) : undefined;
  await untilInterrupted(terminal, async (signal) => {
    const grading = { path, exercise, options, change, conclude, jobs, signal };
    const book = await gradeBook(grading, terminal);
    const delivery = deliveryOf(book, flags, isAlone ? pupil : undefined);
    const copies = book.copies.map(({ copy }) => copy);
    const notes = [
      ...(seed === undefined && !stored ? [describeSeed(book.run.seed)] : []),
      ...(path === undefined ? [] : savedNotes(path, intake)),
      ...delivery.notes,
      ...(await fitNotes(exercise, delivery.report, copies)),
    ];
    await outputs.deliver({ ...delivery, notes });
  });
}

/** A guess that only speed rests on, made before the copies are read. */
async function seemMany(paths: readonly string[]): Promise<boolean> {
  if (paths.length !== 1) return paths.length > 1;
  return /\.zip$/i.test(paths[0]) || (await readdir(paths[0]).catch(() => [])).length > 1;
}

function noCopies(): GameError {
  return new GameError('bad-file', {
    fr: 'Ce carnet n’existe pas encore : indiquez les copies à y mettre.',
    en: 'This book does not exist yet: name the copies to put in it.',
  });
}
