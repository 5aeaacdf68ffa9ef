import { GameError, isGameError, mismatch, type Text } from '@nsi/core';
import {
  formatReport,
  grade,
  readCopies,
  REPORT_FORMATS,
  reportFiles,
  type ReportFormat,
} from '@nsi/grader';
import { Command, Option } from 'commander';
import { integer, readSeed } from '../flags';
import { untilInterrupted } from '../grading/interrupt';
import { isExerciseFile, loadExercise } from '../grading/load-exercise';
import { checkFolder, writeFolder } from '../grading/output-folder';
import { showProgress } from '../grading/progress';
import { openWorksheet } from '../grading/worksheet-file';
import type { Terminal } from '../terminal';

interface Flags {
  readonly out?: string;
  readonly format: ReportFormat;
  readonly stage?: number;
  readonly tasks?: string[];
  readonly seed?: number | string;
  readonly worksheet?: string;
  readonly single?: boolean;
  readonly jobs?: number;
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const formats = `${say('format de la sortie :', 'format of the output:')} ${REPORT_FORMATS.join(', ')}`;
  return new Command('grade')
    .description(say('corrige des copies en Python', 'grade copies written in Python'))
    .argument(
      '<exercise>',
      say('un nom donné par « nsi list », ou un fichier', 'a name from "nsi list", or a file'),
    )
    .argument('<copies...>', say('fichiers, dossiers ou zips', 'files, folders or zips'))
    .option(
      '--out <dir>',
      say(
        'y écrit les notes, une page par élève et celle de la classe',
        'write there the marks, a page for each pupil and one for the class',
      ),
    )
    .addOption(new Option('--format <format>', formats).choices(REPORT_FORMATS).default('table'))
    .option(
      '--stage <n>',
      say('note sur 20 ce qui est dû au Run n', 'mark out of 20 what is due by Run n'),
      integer('--stage', 1, 100),
    )
    .option(
      '--tasks <a,b>',
      say('ne note que ces fonctions', 'mark only these functions'),
      (text: string, names: string[] | undefined) => [
        ...(names ?? []),
        ...text.trim().split(/\s*,\s*/),
      ],
    )
    .option(
      '--seed <seed>',
      say('graine des tests (0 sinon)', 'seed of the tests (else 0)'),
      readSeed,
    )
    .option(
      '--worksheet <csv>',
      say('remplit la feuille d’évaluation de Moodle', 'fill in Moodle’s grading worksheet'),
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
    .action((name: string, paths: string[], flags: Flags) =>
      gradeCopies(name, paths, flags, terminal).catch((error: unknown) => {
        throw reported(error, flags, terminal);
      }),
    );
}

async function gradeCopies(
  name: string,
  paths: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { out, format, worksheet: sheetPath, stage, tasks, seed, jobs } = flags;
  const exercise = await loadExercise(name);
  const worksheet = sheetPath === undefined ? undefined : await openWorksheet(sheetPath, out);
  const isForOneCopy = format === 'gradescope' || format === 'vpl';
  const copies = await readCopies(paths, {
    single: flags.single ?? isForOneCopy,
    except: [
      ...(isExerciseFile(name) ? [name] : []),
      ...(worksheet?.paths ?? []),
      ...(out ? [out] : []),
    ],
  });
  if (isForOneCopy && copies.count > 1) {
    const subject = { fr: `--format ${format}`, en: `--format ${format}` };
    throw mismatch('bad-options', subject, { fr: '1 copie', en: '1 copy' }, copies.count);
  }
  if (out !== undefined) await checkFolder(out);

  await untilInterrupted(terminal, async (signal) => {
    const progress = showProgress(copies.count, terminal);
    const options = { locale: terminal.locale, stage, tasks, seed, jobs, signal };
    const report = await grade(exercise, copies, { ...options, onCopy: progress.advance }).finally(
      progress.end,
    );
    const notes: Text[] = [];
    // Files come first, since a closed pipe ends the process. A full disk still lets the marks out.
    try {
      if (out !== undefined) notes.push(await writeFolder(out, reportFiles(report)));
      if (worksheet) notes.push(...(await worksheet.write(report)));
    } catch (error) {
      if (!isGameError(error)) throw error;
      notes.push(error.text);
      terminal.status = 2;
    }
    terminal.streams.stdout.write(formatReport(report, format));
    for (const note of notes) terminal.note(note);
  });
}

/** The error, made safe to print. Gradescope gets it too, as it shows nothing but its own file. */
function reported(error: unknown, { format }: Flags, terminal: Terminal): unknown {
  if (!isGameError(error)) return error;
  const safe = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
  const text = { fr: safe(error.text.fr), en: safe(error.text.en) };
  if (format === 'gradescope') {
    const results = { score: 0, output: terminal.text(text), output_format: 'text', tests: [] };
    terminal.print(JSON.stringify(results, null, 2));
  }
  return new GameError(error.code, text);
}
