import type { Text } from '@nsi/core';
import { html, svg } from './dom';
import { t } from './language';

/** Outlines on a grid of 24. */
const ICONS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
  drop: 'M6 4l6 6 6-6M6 10l6 6 6-6M5 21h14',
  turn: 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14',
  turnBack: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 14',
  swap: 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4',
  jump: 'M3 20C5 4 16 2 19 17m-5-3 5 4 3-5',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5l10 7-10 7zM19 5v14',
  stepBack: 'M19 5 9 12l10 7zM5 5v14',
  end: 'M3 6l8 6-8 6zM13 6l8 6-8 6z',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  dice: 'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8h.1M12 12h.1M16 16h.1M16 8h.1M8 16h.1',
  save: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  open: 'M3 19V5h6l2 3h10v11z',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  erase: 'M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5-5 5',
  check: 'M4 13l5 5L20 6',
  close: 'M6 6l12 12M18 6 6 18',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true };
  return svg('svg', attributes, svg('path', { d: ICONS[name] }));
}

/** Gives a button its picture and its words, unless it has them already. */
export function relabel(element: HTMLElement, name: Icon, label: Text): void {
  if (element.title === t(label)) return;
  element.title = t(label);
  element.replaceChildren(icon(name), html('span', {}, t(label)));
}

/** A `bare` button shows its picture alone, and a `minor` one does so on a phone. */
export function button(
  name: Icon,
  label: Text,
  click: () => void,
  look?: 'primary' | 'minor' | 'bare',
): HTMLButtonElement {
  const element = html('button', { type: 'button', class: `button ${look ?? ''}`, click });
  relabel(element, name, label);
  return element;
}

/** Greys a button out. Unlike `disabled`, it keeps the keyboard's focus where it is. */
export function enable(element: Element, isEnabled: boolean): void {
  element.setAttribute('aria-disabled', String(!isEnabled));
}
