/** Outlines on a grid of 24. */
export const ICONS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  right: 'M5 12h14m-6-6 6 6-6 6',
  up: 'M12 19V5m-6 6 6-6 6 6',
  down: 'M12 5v14m-6-6 6 6 6-6',
  drop: 'M6 4l6 6 6-6M6 10l6 6 6-6M5 21h14',
  turn: 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 14',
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
  check: 'M4 13l5 5L20 6',
};

export type Icon = keyof typeof ICONS;

/** A control's symbol is drawn where there is an icon for it, since fonts differ. */
export const SYMBOLS: Partial<Record<string, Icon>> = {
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
  '⇊': 'drop',
  '↻': 'turn',
  '⇄': 'swap',
  '↷': 'jump',
};
