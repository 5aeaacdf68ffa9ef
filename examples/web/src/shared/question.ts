import type { Text } from '@nsi/core';
import { html } from './dom';
import { t } from './language';

/** Asks in a dialog. Resolves to the index of the answer, or to -1 if it is dismissed. */
export function askWhich(question: Text, answers: readonly (Text | string)[]): Promise<number> {
  const buttons = answers.map((answer, value) =>
    html('button', { class: 'button', value }, t(answer)),
  );
  const form = html('form', { method: 'dialog' }, html('h2', {}, t(question)), ...buttons);
  const dialog = html('dialog', { 'aria-label': t(question) }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(Number(dialog.returnValue || -1));
    }),
  );
}
