// What the teacher leaves with. The grader writes it all.
import { bookFiles, stringifyBook, type Book } from '@nsi/grader';
import { download } from '../../ui/files';
import { t } from '../../ui/language';
import { amend, binder } from './binder';
import { message } from './messages';

/** The open class's name, fit for a file. */
export function stem(): string {
  return (binder.value?.name ?? '').replace(/[^\p{L}\d_]+/gu, '-').replace(/^-|-$/g, '') || 'nsi';
}

/** A page never learns whether its download was cancelled, so only she can say that it is saved. */
export function saveBook(book: Book): void {
  const name = `${stem()}.json`;
  download(name, stringifyBook(book));
  if (binder.value?.isFiled) return;
  const accept = (): void =>
    amend((now) => ({ ...now, isFiled: now.isFiled || now.book === book }));
  message.value = {
    tone: 'good',
    lines: [
      t(
        `Le fichier « ${name} » est-il bien sur votre disque ?`,
        `Is the file "${name}" safely on your disk?`,
      ),
    ],
    offer: { label: t('Oui, il y est', 'Yes, it is'), accept },
    isLasting: true,
  };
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
