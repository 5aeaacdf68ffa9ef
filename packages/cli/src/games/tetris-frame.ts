import { stripVTControlCharacters } from 'node:util';
import type { Text } from '@nsi/core';
import type { View } from '@nsi/tetris';
import type { Terminal } from '../terminal';

/** The frame and the line that the cursor waits on. */
export const FRAME_SIZE = { columns: 80, rows: 24 };

const HELP: readonly (Text & { isModern?: true })[] = [
  { fr: '← →     déplacer', en: '← →     move' },
  { fr: '↑ x     tourner', en: '↑ x     turn' },
  { fr: 'z w     tourner à gauche', en: 'z w     turn back', isModern: true },
  { fr: '↓       descendre', en: '↓       soft drop' },
  { fr: 'espace  faire tomber', en: 'space   hard drop' },
  { fr: 'c       mettre en réserve', en: 'c       hold', isModern: true },
  { fr: 'p       pause', en: 'p       pause' },
  { fr: 'q       quitter ou sauvegarder', en: 'q       quit or save' },
];
const HELP_ROW = 11;
const NEWS_ROW = 21;
const PANEL_COLUMNS = { classroom: 24, guideline: 36 };

/** The painted game, with the keys and a line of news beside it. */
export function drawFrame(painted: string, view: View, news: string, terminal: Terminal): string {
  const lines = painted.split('\n');
  const help = HELP.filter(({ isModern }) => !isModern || view.rules === 'guideline');
  help.forEach((text, index) => {
    const row = HELP_ROW + index;
    const gap = PANEL_COLUMNS[view.rules] - stripVTControlCharacters(lines[row]).length;
    lines[row] += ''.padEnd(gap) + terminal.text(text);
  });
  const room = FRAME_SIZE.columns - PANEL_COLUMNS.classroom - 1;
  lines[NEWS_ROW] += `  ${terminal.style('bold', news.slice(0, room))}`;
  return lines.join('\n');
}
