import { isFolder, storedFile, type Entry } from '../read/entry';
import { listZip } from '../read/zip';
import { badList } from './list-lines';

const MAX_UNPACKED_MEGABYTES = 30;

interface Sheet {
  readonly name: string;
  readonly rows: readonly string[][];
}

/** The cells of an `.xlsx` file, as text. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const most = MAX_UNPACKED_MEGABYTES;
  if (sizeOf(await listZip(storedFile('', bytes)).catch(unreadable)) > most * 1e6) {
    throw badList(
      `une fois ouverte, elle dépasse ${most} Mo`,
      `it is over ${most} MB once unpacked`,
    );
  }
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(unreadable);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)),
  }));
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, one) => sum + (isFolder(one) ? sizeOf(one.entries) : one.size), 0);
}

/** A date is written as a French CSV file has it, so that homonyms are known in both. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toLocaleDateString('fr', { timeZone: 'UTC' });
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
}

function unreadable(): never {
  throw badList(
    'ce fichier est abîmé, ou n’est pas un classeur .xlsx. Dans le tableur, choisissez « Enregistrer sous », puis .xlsx ou CSV',
    'this file is damaged, or is no .xlsx workbook. In the spreadsheet, choose "Save as", then .xlsx or CSV',
  );
}
