import type { Text } from '@nsi/core';
import { text } from '@nsi/grader';
import { near, type Box } from './box';

type Misdrawn = 'absent' | 'size' | 'place' | 'colour' | 'hidden' | 'stray' | 'extra';
type Misplanned = 'count' | 'levels' | 'overlap' | 'fixed';

/** The first thing that is wrong with a drawing. */
export interface Flaw {
  readonly kind: Misdrawn | Misplanned;
  /** What is out of place, or never changes, such as `ROOF`. */
  readonly subject?: Text;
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

export function firstFlaw<T>(
  parts: readonly T[],
  judge: (part: T) => Flaw | undefined,
): Flaw | undefined {
  for (const part of parts) {
    const flaw = judge(part);
    if (flaw) return flaw;
  }
  return undefined;
}

export const DOOR = text('porte', 'door');
export const WINDOW = text('fenêtre', 'window');
export const WALL = text('mur', 'wall');
export const ROOF = text('toit', 'roof');
export const GROUND = text('sol', 'ground');
export const BUILDING = text('immeuble', 'building');

export const figure = (value: number): number => Math.round(value * 10) / 10 + 0;
export const pair = (x: number, y: number): string => `(${figure(x)}, ${figure(y)})`;
export const sizeText = (box: Box): string => `${figure(box.width)} × ${figure(box.height)}`;

/** "porte trop large", from the subject and what is said of it. */
export const about = (subject: Text, fr: string, en = fr): Text =>
  text(`${subject.fr} ${fr}`, `${subject.en} ${en}`);

export function miscount({ fr, en }: Text, count: number, wanted: number): Flaw {
  const got = text(
    `${count} ${fr}${count > 1 ? 's' : ''}`,
    `${count} ${en}${count === 1 ? '' : 's'}`,
  );
  return { kind: 'count', got, expected: text(String(wanted)) };
}

export function wrongLevels(count: number, expected: Text, found: Box, wanted: Box): Flaw {
  const [fr, en] = count > 1 ? ['niveaux', 'levels'] : ['niveau', 'level'];
  const got = text(
    `${count} ${fr} avec le rez-de-chaussée`,
    `${count} ${en} with the ground floor`,
  );
  return { kind: 'levels', got, expected, found, wanted };
}

export function absent({ fr, en }: Text, wanted: Box, expected: Text): Flaw {
  return { kind: 'absent', wanted, got: text(`pas de ${fr}`, `no ${en}`), expected };
}

/** What chance should change, and does not. */
export function fixed(got: Text, check?: string): Flaw {
  return { kind: 'fixed', got, expected: text('un tirage au hasard', 'a random draw'), check };
}

export const bonus = ({ fr, en }: Text): Text =>
  text(`dessin accepté comme bonus (${fr}).`, `accepted as a bonus (${en}).`);

/** How a rectangle differs from the wanted one: it is absent, of another size, or elsewhere. */
export function difference(subject: Text, found: Box | undefined, wanted: Box): Flaw {
  const size = sizeText(wanted);
  if (!found) {
    const expected = text(`un rectangle fermé de ${size}`, `a closed rectangle of ${size}`);
    return absent(subject, wanted, expected);
  }
  if (found.hasSize(wanted)) return misplaced(subject, found, wanted);
  const got = about(subject, `de ${sizeText(found)}`, `of ${sizeText(found)}`);
  return { kind: 'size', found, wanted, got, expected: text(size) };
}

export function misplaced(subject: Text, found: Box, wanted: Box): Flaw {
  const isAside = !near(found.middle, wanted.middle);
  const [place, expected] = [found, wanted].map((box) =>
    isAside ? `x = ${figure(box.middle)}` : `y = ${figure(box.bottom)}`,
  );
  const got = isAside
    ? about(subject, `dont le milieu est en ${place}`, `centred on ${place}`)
    : about(subject, `dont le bas est en ${place}`, `with its base at ${place}`);
  return { kind: 'place', subject, found, wanted, got, expected: text(expected) };
}

/** The Python condition that this rectangle is drawn. */
export const isDrawn = (box: Box): string =>
  `${pair(box.middle, box.bottom)} in cadres(${figure(box.width)}, ${figure(box.height)})`;

/** The Python condition that an expression changes from one drawing to the next. */
export const changes = (expression: string): string =>
  `len({frozenset(${expression}) for _ in range(20) if dessine()}) > 1`;
