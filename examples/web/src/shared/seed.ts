import type { Text } from '@nsi/core';
import { button } from './button';
import { html } from './dom';
import { t } from './language';
import { field, type Control } from './menu';
import { stage } from './stage';

export const SEED = { fr: 'Graine', en: 'Seed' };

/** The seed's field, and the buttons that start from it. `start('')` draws a new seed. */
export function seedForm(
  another: Text | undefined,
  start: (seed: string) => void,
): { readonly element: HTMLElement; readonly seed: Control; readonly again: HTMLElement } {
  const seed = field('seed', SEED, false);
  const [input] = seed.element.getElementsByTagName('input');
  const isEdited = (): boolean => seed.value !== input.defaultValue;
  const same = { fr: 'Même graine', en: 'Same seed' };
  const again = button('turnBack', same, () => begin(seed.value));
  const fresh = another && button('dice', another, () => begin(isEdited() ? seed.value : ''));
  fresh?.classList.add('primary');
  const element = html('div', { class: 'group' }, seed.element, again, fresh);

  function begin(text: string): void {
    start(text);
    if (document.activeElement === input) stage.focus({ preventScroll: true });
  }

  // A typed seed waits for these buttons, which some browsers never give the focus to.
  for (const each of [again, fresh]) each?.addEventListener('mousedown', (e) => e.preventDefault());
  element.addEventListener('focusout', ({ relatedTarget }) => {
    if (isEdited() && !element.contains(relatedTarget as Node | null)) start(seed.value);
  });
  again.title = t({ fr: 'Recommencer avec cette graine', en: 'Start again from this seed' });
  return { element, seed, again };
}
