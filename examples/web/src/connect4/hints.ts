import type { State } from '@nsi/connect4';
import { t } from '../shared/language';
import { ask } from './ask';

const RESULTS = {
  win: { fr: 'gagne', en: 'wins' },
  draw: { fr: 'nul', en: 'draws' },
  loss: { fr: 'perd', en: 'loses' },
};

/** Writes above each column where it leads, if both players then play their best. */
export async function showHints(state: State): Promise<void> {
  const labels = [...document.querySelectorAll('.hint')];
  const hints = ask('hints', state);
  for (const label of labels) label.textContent = '…';
  const found = await hints.finally(() => labels.forEach((label) => label.replaceChildren()));
  for (const [column, hint] of found.entries()) {
    if (!hint) continue;
    const delay = hint.moves === null ? '' : `\n${t({ fr: 'en', en: 'in' })} ${hint.moves}`;
    labels[column].textContent = t(RESULTS[hint.result]) + delay;
    labels[column].classList.add(hint.result);
    labels[column].classList.toggle('best', hint.isBest);
  }
}
