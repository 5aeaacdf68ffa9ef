import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { hasSize, heightOf, middleOf, near, widthOf, type Box } from './box';

/** The first thing that is wrong with a drawing. */
export interface Flaw {
  readonly kind:
    | 'absent'
    | 'size'
    | 'place'
    | 'count'
    | 'levels'
    | 'hidden'
    | 'overlap'
    | 'colour'
    | 'stray'
    | 'extra'
    | 'fixed';
  /** What it is about, such as `WINDOW`. */
  readonly subject: Text;
  /** With `expected`, it reads "fenêtre de 30 × 28, attendu 30 × 30". */
  readonly got: Text;
  readonly expected: Text;
  /** Where it is, and where the right shape would be. */
  readonly found?: Box;
  readonly wanted?: Box;
  /** A Python condition that says the same: see assertion.ts. */
  readonly check?: string;
  /** Set where a teacher might not call it a fault. */
  readonly review?: Text;
}

export const DOOR = text('porte', 'door');
export const WINDOW = text('fenêtre', 'window');
export const WALL = text('mur', 'wall');
export const ROOF = text('toit', 'roof');
export const GROUND = text('sol', 'ground');
export const BUILDING = text('immeuble', 'building');
export const LEVEL = text('niveau', 'level');
export const STROKE = text('trait', 'stroke');

export const figure = (value: number): number => Math.round(value * 10) / 10 + 0;
export const pair = (x: number, y: number): string => `(${figure(x)}, ${figure(y)})`;
export const sizeText = (box: Box): string => `${figure(widthOf(box))} × ${figure(heightOf(box))}`;

export function counted(count: number, { fr, en }: Text): Text {
  const plural = fr.endsWith('eau') ? 'x' : 's';
  return text(
    `${count} ${fr}${count > 1 ? plural : ''}`,
    `${count} ${en}${count === 1 ? '' : 's'}`,
  );
}

export function miscount(subject: Text, count: number, wanted: number): Flaw {
  return { kind: 'count', subject, got: counted(count, subject), expected: text(String(wanted)) };
}

export const bonus = ({ fr, en }: Text): Text =>
  text(`dessin accepté comme bonus (${fr}).`, `accepted as a bonus (${en}).`);

/** How a rectangle differs from the wanted one: it is absent, of another size, or elsewhere. */
export function difference(subject: Text, found: Box | undefined, wanted: Box): Flaw {
  const { fr, en } = subject;
  const size = { width: widthOf(wanted), height: heightOf(wanted) };
  if (!found) {
    const expected = text(
      `un rectangle fermé de ${sizeText(wanted)}`,
      `a closed rectangle of ${sizeText(wanted)}`,
    );
    return { kind: 'absent', subject, wanted, got: text(`pas de ${fr}`, `no ${en}`), expected };
  }
  if (!hasSize(found, size)) {
    const got = text(`${fr} de ${sizeText(found)}`, `${en} of ${sizeText(found)}`);
    return { kind: 'size', subject, found, wanted, got, expected: text(sizeText(wanted)) };
  }
  return misplaced(subject, found, wanted);
}

export function misplaced(subject: Text, found: Box, wanted: Box): Flaw {
  const { fr, en } = subject;
  const isAside = !near(middleOf(found), middleOf(wanted));
  const place = (box: Box): string =>
    isAside ? `x = ${figure(middleOf(box))}` : `y = ${figure(box.bottom)}`;
  const got = isAside
    ? text(`${fr} dont le milieu est en ${place(found)}`, `${en} centred on ${place(found)}`)
    : text(`${fr} dont le bas est en ${place(found)}`, `${en} with its base at ${place(found)}`);
  return { kind: 'place', subject, found, wanted, got, expected: text(place(wanted)) };
}

/** The Python condition that this rectangle is drawn. */
export const isDrawn = (box: Box): string =>
  `${pair(middleOf(box), box.bottom)} in cadres(${figure(widthOf(box))}, ${figure(heightOf(box))})`;
