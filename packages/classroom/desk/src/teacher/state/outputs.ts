// What the teacher leaves with. The grader writes it all.
import { bookFiles, type Book } from '@nsi/grader';
import { download } from '../../ui/files';
import { t } from '../../ui/language';
import { alter, binder } from './binder';
import { stringifyClass, stringifyFiledBook } from './class-file';
import type { SchoolClass } from './classes';
import { message } from './messages';
import type { Binder } from './shelf';

export function fileName(...parts: (string | undefined)[]): string {
  return (
    parts
      .join(' ')
      .replace(/[^\p{L}\d_]+/gu, '-')
      .replace(/^-|-$/g, '') || 'nsi'
  );
}

/** The open assignment's class and name, fit for a file. */
export const stem = (): string => fileName(binder.value?.class?.name, binder.value?.name);

export function saveBook(book: Book): void {
  const open = binder.value;
  if (open) save(`${stem()}.json`, stringifyFiledBook(book, open), [{ ...open, book }]);
}

export function saveClass(its: SchoolClass): void {
  save(`${fileName(t('classe', 'class'), its.name)}.json`, stringifyClass(its), its.assignments);
}

/** A page never learns whether its download was cancelled, so only she can say that it is saved. */
function save(name: string, text: string, binders: readonly Binder[]): void {
  download(name, text);
  const unfiled = binders.filter(({ isFiled }) => !isFiled);
  if (unfiled.length === 0) return;
  const accept = async (): Promise<void> => {
    for (const { id, book } of unfiled) {
      const isSaved = (now: Binder): boolean => JSON.stringify(now.book) === JSON.stringify(book);
      await alter(id, (now) => ({ ...now, isFiled: now.isFiled || isSaved(now) }));
    }
  };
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
