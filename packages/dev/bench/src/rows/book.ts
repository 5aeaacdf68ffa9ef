import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NSI, timeCommand } from '../command';
import type { Row, Sample } from '../row';

const COPIES = 350;
const CLASS = fileURLToPath(
  new URL('../../../classroom/exercises/fixtures/connect4', import.meta.url),
);

interface Entry {
  readonly copy: object;
}

/** The command opens a book and writes every page. The twelve sample copies are repeated in it. */
async function measure(): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  const path = join(folder, 'book.json');
  try {
    await timeCommand([...NSI, 'grade', 'connect4', CLASS, '--book', path]);
    const book = JSON.parse(readFileSync(path, 'utf8')) as { copies: Entry[] };
    const copies = Array.from({ length: COPIES }, (_, index) => {
      const entry = book.copies[index % book.copies.length];
      return { ...entry, id: `c${index + 1}`, copy: { ...entry.copy, name: `copy ${index}` } };
    });
    writeFileSync(path, JSON.stringify({ ...book, copies }));
    const flags = ['--out', join(folder, 'notes'), '--format', 'pronote'];
    const { output, ...cost } = await timeCommand([...NSI, 'book', path, ...flags]);
    return { ...cost, count: COPIES, answer: String(output.match(/^\d/gm)?.length) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const bookExport: Row = {
  id: 'book-export',
  unit: 'copies',
  expected: String(COPIES),
  isLong: true,
  contenders: [{ name: 'nsi book', measure }],
};
