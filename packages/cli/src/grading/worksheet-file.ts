import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { GameError, type Text } from '@nsi/core';
import {
  parseWorksheet,
  worksheetNotes,
  type FilledWorksheet,
  type ListedPupil,
  type Report,
  type Worksheet,
} from '@nsi/grader';
import { fileError, readBytes, writeFile } from '../files';
import { setAside } from './edited-marks';
import { checkFolder, checkNotOpen } from '../folder';

/** More than `parseWorksheet` takes, so that it refuses a huge file without all of it being read. */
const MAX_BYTES = 20_000_000;

export interface WorksheetFile {
  /** The teacher's file, which is left as it is, and the filled one. */
  readonly paths: readonly string[];
  readonly participants: readonly ListedPupil[];
  /** Returns what to tell the teacher. */
  readonly write: (report: Report) => Promise<Text[]>;
}

/** Reads the worksheet and checks that its filled copy can be written, in `out` or beside it. */
export async function openWorksheet(path: string, out?: string): Promise<WorksheetFile> {
  const worksheet = parseWorksheet(await readBytes(path, MAX_BYTES));
  const folder = out ?? dirname(path);
  const target = join(folder, `${parse(path).name}-notes.csv`);
  await checkFolder(folder);
  if (out !== undefined) checkNotOverwritten(path, join(out, 'notes.csv'));
  if (existsSync(target) && statSync(target).isDirectory()) {
    throw fileError(target, { code: 'EISDIR' });
  }
  await checkNotOpen(target);
  return {
    paths: [path, target],
    participants: worksheet.participants,
    async write(report) {
      const { result, isLost } = await filledOver(target, worksheet, report);
      const kept = isLost ? await setAside(target, report.locale) : [];
      await writeFile(target, result.bytes);
      return [...kept, ...describe(result, target)];
    },
  };
}

/** `isLost` if an earlier run's file may hold something of hers that the new one lacks. */
async function filledOver(
  target: string,
  worksheet: Worksheet,
  report: Report,
): Promise<{ result: FilledWorksheet; isLost: boolean }> {
  if (!existsSync(target)) return { result: worksheet.fill(report), isLost: false };
  try {
    const found = await readBytes(target, MAX_BYTES);
    const [again, result] = [parseWorksheet(found).fill(report), worksheet.fill(report, found)];
    const mayBeHers = !worksheet.hasFeedback && again.replaced.length > 0;
    return { result, isLost: mayBeHers || Buffer.compare(again.bytes, result.bytes) !== 0 };
  } catch {
    return { result: worksheet.fill(report), isLost: true };
  }
}

function checkNotOverwritten(path: string, marks: string): void {
  if (!existsSync(marks) || realpathSync.native(marks) !== realpathSync.native(path)) return;
  throw new GameError('bad-file', {
    fr: 'La feuille d’évaluation serait écrasée par notes.csv : renommez-la, ou changez --out.',
    en: 'The worksheet would be overwritten by notes.csv: rename it, or change --out.',
  });
}

function describe(worksheet: FilledWorksheet, path: string): Text[] {
  const { filled, byName } = worksheet;
  const count = filled.length - byName.length + byName.flatMap(({ rows }) => rows).length;
  const summary = {
    fr: `Feuille à déposer dans Moodle : ${path} (notes écrites : ${count})`,
    en: `Worksheet to upload to Moodle: ${path} (grades written: ${count})`,
  };
  return [summary, ...worksheetNotes(worksheet)];
}
