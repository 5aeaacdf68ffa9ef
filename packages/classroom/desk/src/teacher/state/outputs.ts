// What the teacher leaves with. The grader writes it all.
import { bookFiles, stringifyBook, type Book } from '@nsi/grader';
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

/** Prints from a frame that may run no script. */
export function printClass(book: Book, hasCode: boolean): void {
  const [, srcdoc] = [...bookFiles(book)].find(([name]) => /\.\w+\.html$/.test(name)) ?? [];
  const frame = Object.assign(document.createElement('iframe'), { srcdoc, className: 'print' });
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.inert = true;
  frame.onload = () => {
    frame.contentDocument?.querySelector('#print-code')?.toggleAttribute('checked', hasCode);
    frame.contentWindow?.print();
  };
  document.querySelector('iframe.print')?.remove();
  document.body.append(frame);
}
