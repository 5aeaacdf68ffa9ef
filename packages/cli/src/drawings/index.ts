import { choose } from '../choose';
import type { Drawing } from './drawing';

const DRAWINGS: Record<string, () => Promise<{ drawing: Drawing }>> = {
  maze: () => import('./maze'),
  street: () => import('./street'),
  'binary-clock': () => import('./binary-clock'),
};

export const DRAWING_NAMES = Object.keys(DRAWINGS);

export async function loadDrawing(name: string): Promise<Drawing> {
  const load = choose(DRAWINGS, name, { fr: 'Dessin inconnu', en: 'Unknown drawing' });
  return (await load()).drawing;
}
