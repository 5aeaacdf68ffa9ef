// What `nsi grade` and `nsi book` print and write.
import { basename, dirname, join, resolve } from 'node:path';
import { GameError, isGameError, type Text } from '@nsi/core';
import {
  formatReport,
  OUTPUT_FORMATS,
  REPORT_FORMATS,
  type ListedPupil,
  type Report,
  type ReportFormat,
} from '@nsi/grader';
import { Option, type Command } from 'commander';
import { badFlag } from '../flags';
import { checkFolder, REPORT_FILE, writeFolder } from '../folder';
import type { Terminal } from '../terminal';
import { setAsideEditedMarks } from './edited-marks';
import { besideHers } from './her-files';
import { openWorksheet } from './worksheet-file';

export interface OutputFlags {
  readonly out?: string;
  readonly format: ReportFormat;
  readonly worksheet?: string;
}

export interface Delivery {
  readonly report: Report;
  readonly files: Iterable<[name: string, content: string]>;
  /** What is printed, if not the whole report. */
  readonly shown?: Report;
  readonly notes?: readonly (Text | string)[];
}

export interface Outputs {
  /** The files and folders that are no copies. */
  readonly paths: readonly string[];
  readonly participants: readonly ListedPupil[];
  readonly deliver: (delivery: Delivery) => Promise<void>;
}

export function addOutputOptions(command: Command, { say }: Terminal): Command {
  const formats = `${say('format de la sortie :', 'format of the output:')} ${REPORT_FORMATS.join(', ')}`;
  return command
    .option(
      '--out <dir>',
      say(
        'y écrit les notes, une page par élève et celle de la classe',
        'write there the marks, a page for each pupil and one for the class',
      ),
    )
    .addOption(new Option('--format <format>', formats).choices(REPORT_FORMATS).default('table'))
    .option(
      '--worksheet <csv>',
      say('remplit la feuille d’évaluation de Moodle', 'fill in Moodle’s grading worksheet'),
    );
}

export function isForOneCopy({ format }: OutputFlags): boolean {
  return OUTPUT_FORMATS[format].isForOneCopy ?? false;
}

export function checkOneCopy(flags: OutputFlags, count: number): void {
  if (!isForOneCopy(flags) || count === 1) return;
  throw badFlag(`--format ${flags.format}`, '1 copie', '1 copy', count);
}

/** Finds out, before anything is graded or decided, whether all can be written. */
export async function openOutputs(
  flags: OutputFlags,
  terminal: Terminal,
  book?: string,
): Promise<Outputs> {
  const { out, format } = flags;
  const worksheet =
    flags.worksheet === undefined ? undefined : await openWorksheet(flags.worksheet, out);
  if (out !== undefined) await checkFolder(out);
  if (out !== undefined && book !== undefined) checkBookIsSafe(book, out);
  return {
    paths: [...(worksheet?.paths ?? []), ...(out ? [out] : [])],
    participants: worksheet?.participants ?? [],
    async deliver({ report, files, shown = report, notes: given = [] }) {
      const notes = [...given];
      // Files come first, since a closed pipe ends the process. A full disk still lets the marks out.
      try {
        if (out !== undefined) {
          notes.push(...(await setAsideEditedMarks(out, report)));
          const ours = await besideHers(out, files);
          await writeFolder(out, ours.files);
          // The class's page is written last.
          const index = join(out, ours.files[ours.files.length - 1][0]);
          notes.push(...ours.notes, {
            fr: `Page de la classe : ${index}`,
            en: `Class page: ${index}`,
          });
        }
        if (worksheet) notes.push(...(await worksheet.write(report)));
      } catch (error) {
        if (!isGameError(error)) throw error;
        notes.push(error.text);
        terminal.status = 2;
      }
      terminal.streams.stdout.write(formatReport(shown, format));
      for (const note of notes) terminal.note(note);
    },
  };
}

function checkBookIsSafe(book: string, out: string): void {
  if (!REPORT_FILE.test(basename(book)) || dirname(resolve(book)) !== resolve(out)) return;
  throw new GameError('bad-file', {
    fr: 'Le carnet serait écrasé par un fichier de --out : donnez-lui un autre nom.',
    en: 'The book would be overwritten by a file of --out: give it another name.',
  });
}

/** The error, made safe to print. A format whose reader shows nothing else gets it too. */
export function reported(error: unknown, { format }: OutputFlags, terminal: Terminal): unknown {
  if (!isGameError(error)) return error;
  const safe = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
  const text = { fr: safe(error.text.fr), en: safe(error.text.en) };
  const { failure } = OUTPUT_FORMATS[format];
  if (failure) terminal.streams.stdout.write(failure(terminal.text(text)));
  return new GameError(error.code, text);
}
