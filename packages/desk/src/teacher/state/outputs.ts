// What the teacher leaves with. The grader writes it all.
import { bookFiles, stringifyBook, type Book } from '@nsi/grader';
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { download } from '../../ui/files';
import { amend, binder } from './binder';

/** The open class's name, fit for a file. */
export function stem(): string {
  return (binder.value?.name ?? '').replace(/[^\p{L}\d_]+/gu, '-').replace(/^-|-$/g, '') || 'nsi';
}

export function saveBook(book: Book): void {
  download(`${stem()}.json`, stringifyBook(book));
  amend((now) => ({ ...now, isFiled: now.book === book }));
}

export async function downloadZip(
  name: string,
  files: Iterable<readonly [string, string | Uint8Array]>,
): Promise<void> {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const [path, content] of files) {
    await zip.add(path, new BlobReader(new Blob([content as BlobPart])));
  }
  download(name, await zip.close());
}

/** Prints from a frame that may run no script. */
export function printClass(book: Book): void {
  const [, srcdoc] = [...bookFiles(book)].find(([name]) => /\.\w+\.html$/.test(name)) ?? [];
  const frame = Object.assign(document.createElement('iframe'), { srcdoc, className: 'print' });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.inert = true;
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector('iframe.print')?.remove();
  document.body.append(frame);
}
