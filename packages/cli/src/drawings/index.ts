import type { GeneratorExports } from '@nsi/core';
import { generators } from '@nsi/games';
import { choose } from '../choose';

export const DRAWING_NAMES = Object.keys(generators);

export async function loadDrawing(name: string): Promise<GeneratorExports> {
  return choose(generators, name, { fr: 'Dessin inconnu', en: 'Unknown drawing' })();
}

export function timeNow(): { hours: number; minutes: number; seconds: number } {
  const date = new Date();
  return { hours: date.getHours(), minutes: date.getMinutes(), seconds: date.getSeconds() };
}
