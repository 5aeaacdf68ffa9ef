import { isRecord, mismatch } from '@nsi/core';
import { MAX_NUMBER } from './argument';
import type { Drawing } from './drawing';

const isNumber = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= MAX_NUMBER;
const isLength = (value: unknown): boolean => isNumber(value) && value >= 0;
const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && isNumber(value[0]) && isNumber(value[1]);
const isPath = (value: unknown): boolean => Array.isArray(value) && value.every(isPoint);
const isFont = (font: unknown): boolean =>
  Array.isArray(font) &&
  typeof font[0] === 'string' &&
  isNumber(font[1]) &&
  typeof font[2] === 'string';

function isShape(shape: unknown): boolean {
  if (!isRecord(shape) || typeof shape.colour !== 'string') return false;
  switch (shape.type) {
    case 'polygon':
      return isPath(shape.points);
    case 'line':
      return isPath(shape.points) && isLength(shape.width);
    case 'dot':
      return isPoint(shape.at) && isLength(shape.diameter);
    case 'text':
      return (
        isPoint(shape.at) &&
        typeof shape.text === 'string' &&
        ['left', 'center', 'right'].includes(shape.align as string) &&
        isFont(shape.font)
      );
    default:
      return false;
  }
}

export function requireShape(shape: unknown): void {
  if (isShape(shape)) return;
  const expected = {
    fr: 'une forme "polygon", "line", "dot" ou "text" avec tous ses champs',
    en: 'a "polygon", "line", "dot" or "text" shape with all its fields',
  };
  throw mismatch('bad-drawing', { fr: 'Forme', en: 'Shape' }, expected, shape);
}

export function requireDrawing(drawing: Drawing): void {
  if (!isRecord(drawing) || !Array.isArray(drawing.shapes)) {
    const expected = { fr: 'un objet { shapes }', en: 'an object { shapes }' };
    throw mismatch('bad-drawing', { fr: 'Dessin', en: 'Drawing' }, expected, drawing);
  }
  for (const shape of drawing.shapes) requireShape(shape);
}
