import type { Text } from '@nsi/core';
import {
  addParticipants,
  bookReport,
  clearResults,
  adaptExercise,
  reviseBook,
  type Book,
} from '@nsi/grader';
import { Command, Option } from 'commander';
import { fileError } from '../files';
import { integer } from '../flags';
import { addAdaptOptions } from '../grading/adapt-flags';
import { deliveryOf, naming } from '../grading/book-delivery';
import { checkEdits, edit, editsPupil, knownAs, type EditFlags } from '../grading/book-edits';
import { keptExercise, originalOf } from '../grading/book-exercise';
import { readBook, updateBook } from '../grading/book-file';
import {
  addSettingsOptions,
  decimal,
  pointsByName,
  readSettings,
  type SettingsFlags,
} from '../grading/book-flags';
import { gradeBook } from '../grading/grade-book';
import { untilInterrupted } from '../interrupt';
import {
  addOutputOptions,
  isForOneCopy,
  openOutputs,
  reported,
  type OutputFlags,
} from '../grading/outputs';
import type { Terminal } from '../terminal';

interface Flags extends OutputFlags, SettingsFlags, EditFlags {
  readonly regrade?: boolean;
  readonly stage?: number;
  readonly rename?: Readonly<Record<string, string>>;
}

/** Names have spaces, so only commas part them. */
function names(text: string, earlier: unknown): string[] {
  const given = text.split(/[,;]/).map((name) => name.trim());
  return [...(Array.isArray(earlier) ? (earlier as string[]) : []), ...given];
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const command = new Command('book')
    .description(say('modifie et exporte un carnet de notes', 'edit and export a gradebook'))
    .argument(
      '<book>',
      say('un fichier créé par « nsi grade --book »', 'a file made by "nsi grade --book"'),
    )
    .option(
      '--pupil <name>',
      say('l’élève, le groupe ou la copie dont il s’agit', 'the pupil, group or copy in question'),
    )
    .option('--mark <mark>', say('lui donne cette note', 'give her this mark'), decimal('--mark'))
    .option('--comment <text>', say('lui écrit ce commentaire', 'write her this comment'))
    .option(
      '--task <name=points>',
      say('fixe ses points à une fonction', 'set her points for a function'),
      pointsByName('--task'),
    )
    .option(
      '--score <name=points>',
      say('fixe ses points à un critère', 'set her points for a criterion'),
      pointsByName('--score'),
    )
    .option(
      '--reviewed',
      say(
        'sa copie a été vérifiée ; sans --pupil, toutes',
        'her copy has been checked; without --pupil, all have',
      ),
    )
    .option('--whole-group', say('décide pour tout son groupe', 'decide for all her group'))
    .option(
      '--clear [names]',
      say(
        'annule ses décisions, ou celles-ci seulement ; sans --pupil, ces réglages',
        'take back her decisions, or only these; without --pupil, these settings',
      ),
      names,
    )
    .option(
      '--owner <names...>',
      say('attribue cette copie à ces élèves', 'give this copy to these pupils'),
      names,
    )
    .addOption(
      new Option(
        '--remove',
        say('retire cette copie du carnet', 'take this copy out of the book'),
      ).conflicts(['mark', 'comment', 'task', 'score', 'reviewed', 'clear', 'owner']),
    )
    .option(
      '--group <names...>',
      say('ces élèves partagent la copie du premier', 'these pupils share the first one’s copy'),
      names,
    )
    .option(
      '--stage <n>',
      say('passe au Run n, et corrige de nouveau', 'move to Run n, and grade again'),
      integer('--stage', 1, 100),
    );
  addAdaptOptions(command, terminal);
  addSettingsOptions(command, terminal).option(
    '--regrade',
    say('corrige de nouveau toutes les copies', 'grade every copy again'),
  );
  return addOutputOptions(command, terminal).action((path: string, flags: Flags) =>
    run(path, flags, terminal).catch((error: unknown) => {
      throw reported(error, flags, terminal);
    }),
  );
}

async function run(path: string, flags: Flags, terminal: Terminal): Promise<void> {
  checkEdits(flags);
  const stored = await readBook(path);
  const outputs = await openOutputs(flags, terminal, path);
  const applySettings = await readSettings(flags, terminal);
  const isAlone = isForOneCopy(flags) || (flags.format === 'table' && !editsPupil(flags));
  const only = isAlone ? flags.pupil : undefined;
  const change = (book: Book | undefined): Book => {
    if (!book) throw fileError(path, { code: 'ENOENT' });
    const changed = edit(addParticipants(applySettings(book), outputs.participants), flags);
    if (isForOneCopy(flags)) deliveryOf(changed, flags, only); // Refuses a class before saving.
    return flags.regrade ? clearResults(changed) : changed;
  };
  const deliver = (book: Book): Promise<void> => {
    const delivery = deliveryOf(book, flags, only);
    return outputs.deliver({ ...delivery, notes: [...groupNotes(book, flags), ...delivery.notes] });
  };

  await untilInterrupted(terminal, async (signal) => {
    const isRevised = flags.stage !== undefined || flags.rename !== undefined;
    if (flags.regrade || isRevised) {
      const book = isRevised
        ? await updateBook(path, (now = stored) => revised(now, flags, change))
        : stored;
      const { exercise, kept: options } = await keptExercise(book);
      return deliver(await gradeBook({ path, exercise, options, change, signal }, terminal));
    }
    // A book that is only read needs no lock, and may lie on a disk that cannot be written.
    const isOnlyRead = JSON.stringify(change(stored)) === JSON.stringify(stored);
    return deliver(isOnlyRead ? stored : await updateBook(path, change));
  });
}

/** `change` is tried, so that a flag that it refuses leaves the book as it was. */
async function revised(book: Book, flags: Flags, change: (book: Book) => Book): Promise<Book> {
  const original = await originalOf(book);
  const rename = { ...book.run.rename, ...flags.rename };
  adaptExercise(original, { rename }); // Refuses a name that is no task's.
  const next = (await reviseBook(book, original, { stage: flags.stage, rename }))(book);
  change(next);
  return next;
}

/** A decision on one member leaves the others as they were, which she may not expect. */
function groupNotes(book: Book, flags: Flags): Text[] {
  const { pupil, wholeGroup, owner, mark, task, score, comment, clear } = flags;
  const isDecided = [mark, task, score, comment, clear].some((flag) => flag !== undefined);
  if (pupil === undefined || wholeGroup || owner || !isDecided) return [];
  const id = knownAs(book, pupil);
  const mates = bookReport(book).copies.find((row) => row.id === id)?.mates ?? [];
  return naming(
    mates,
    'Sans --whole-group, rien ne change pour',
    'Without --whole-group, nothing changes for',
  );
}
