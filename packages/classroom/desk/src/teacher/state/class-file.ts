// What she saves: a book with its names, or a whole class, with its worksheets and her drafts too.
import { isRecord } from '@nsi/core';
import {
  parseBook,
  parseWorksheet,
  stringifyBook,
  type Book,
  type PythonSource,
} from '@nsi/grader';
import { t } from '../../ui/language';
import type { SchoolClass } from './classes';
import { flat, whole, type Binder, type Flat } from './shelf';

const [KIND, FORMAT] = ['nsi-class', 1];

export type Filed = Pick<Binder, 'name' | 'createdAt' | 'book' | 'draft' | 'worksheet'>;

/** A book knows neither its class nor what she calls it, so its file gets a field for them. */
export function stringifyFiledBook(book: Book, { name, class: its }: Binder): string {
  const filed = { ...book, desk: { name, className: its?.name } };
  return stringifyBook(filed);
}

export function parseFiledBook(text: string): { book: Book; name?: string; className?: string } {
  const { desk, ...book }: Book & { desk?: unknown } = parseBook(text);
  const { name, className } = isRecord(desk) ? desk : {};
  return isText(name) && isText(className) ? { book, name, className } : { book };
}

export function stringifyClass({ name, assignments }: SchoolClass): string {
  const filed = assignments.map((one) => {
    const { createdAt, book, draft, worksheet } = flat(one);
    return { name: one.name, createdAt, book, draft, worksheet };
  });
  return `${JSON.stringify({ kind: KIND, format: FORMAT, name, assignments: filed })}\n`;
}

/** Gives nothing for any other kind of file. */
export function parseClass(text: string): { name: string; assignments: Filed[] } | undefined {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isRecord(file) || file.kind !== KIND) return undefined;
  const { name, format, assignments } = file;
  if (format !== FORMAT) {
    throw new Error(
      t(
        'Cette classe demande une version plus récente du bureau.',
        'This class needs a later version of the desk.',
      ),
    );
  }
  if (!isText(name) || !Array.isArray(assignments) || assignments.length === 0) throw damaged();
  return { name, assignments: assignments.map(filedOf) };
}

const isText = (value: unknown): value is string => typeof value === 'string';
const areTexts = (value: unknown): boolean => isRecord(value) && Object.values(value).every(isText);

const isSource = (value: unknown): value is PythonSource =>
  isRecord(value) && isText(value.main) && areTexts(value.files) && areTexts(value.data ?? {});

function filedOf(one: unknown): Filed {
  if (!isRecord(one) || !isText(one.name) || typeof one.createdAt !== 'number') throw damaged();
  const { name, createdAt, book, draft, worksheet: sheet } = one;
  if (draft === undefined ? book === undefined : !isSource(draft)) throw damaged();
  if (sheet !== undefined && !(isRecord(sheet) && isText(sheet.name) && isText(sheet.base64))) {
    throw damaged();
  }
  const { worksheet } = whole({ worksheet: sheet } as Flat);
  if (worksheet) parseWorksheet(worksheet.bytes);
  const parsed = book === undefined ? undefined : parseBook(JSON.stringify(book));
  return { name, createdAt, book: parsed, draft: draft as Filed['draft'], worksheet };
}

function damaged(): Error {
  return new Error(t('Le fichier de cette classe est abîmé.', 'This class’s file is damaged.'));
}
