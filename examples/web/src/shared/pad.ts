import type { Text } from '@nsi/core';
import { icon, type Icon } from './button';
import { html } from './dom';
import { t } from './language';

/** A key of the game, as a button under a thumb. */
export type PadKey<Key> = readonly [Key, Icon, Text];

/** Buttons that are held like keys, in one group for each thumb. */
export function drawPad<Key>(
  groups: readonly (readonly PadKey<Key>[])[],
  press: (key: Key) => (() => void) | undefined,
): HTMLElement[] {
  function padButton([key, name, label]: PadKey<Key>): HTMLElement {
    const attributes = { class: 'button', 'aria-label': t(label), tabindex: -1 };
    const element = html('button', attributes, icon(name));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      const release = press(key);
      element.addEventListener('lostpointercapture', () => release?.(), { once: true });
    });
    return element;
  }
  return groups.map((keys) => html('div', {}, ...keys.map(padButton)));
}
