import { localise, type Locale } from '@nsi/core';
import { at, button, colour, renderSvg, shape, svg } from '@nsi/core/picture';
import type { Picture, Viewer } from '@nsi/core/picture';
import type { Code } from '../code';
import { title } from '../names';
import { requireView, type Action, type View } from '../state';
import { board, scoreboard, times, type Panel } from './board';
import { peg } from './peg';
import { WORDS, type Words } from './words';

const GAP = 12;
const KEY = 58;

/** A key for each colour, then the buttons. Without a `draft`, none can be pressed. */
function keypad(
  view: View,
  draft: Code | undefined,
  legal: readonly Action[],
  width: number,
  words: Words,
): Panel<Action> {
  const { colours, pegs, duplicates, phase } = view;
  const lines = Math.ceil(colours / Math.floor(width / KEY));
  const across = Math.ceil(colours / lines);
  const keys = times(colours, (value) => {
    const isRepeat = phase === 'coding' && !duplicates && draft?.includes(value);
    const click =
      draft && draft.length < pegs && !isRepeat
        ? { draft: [...draft, value], shortcut: value < 9 ? `${value + 1}` : undefined }
        : { opacity: 0.4 };
    return at(
      width / 2 + ((value % across) - (across - 1) / 2) * KEY,
      (Math.floor(value / across) + 0.5) * KEY,
      { label: `${words.colour} ${value + 1}`, ...click },
      shape('rect', { x: -26, y: -26, width: 52, height: 52, rx: 12, fill: '#fff', opacity: 0.16 }),
      peg(value),
    );
  });
  const move =
    draft?.length === pegs
      ? legal.find((code) => code.every((value, index) => value === draft[index]))
      : undefined;
  const erased = draft?.length ? draft.slice(0, -1) : undefined;
  const [y, half] = [lines * KEY + 30, (width - 8) / 2];
  const buttons = [
    button<Action>(half / 2, y, words.erase, { width: half, draft: erased, shortcut: 'Backspace' }),
    button(width - half / 2, y, words.submit, { width: half, move, shortcut: 'Enter' }),
  ];
  return { width, height: y + 24, shapes: [...keys, ...buttons] };
}

/** The board and the scores. A player builds a code peg by peg, as the `draft`. */
export function picture(view: View, viewer: Viewer<Action, Code> = {}): Picture<Action> {
  requireView(view);
  const { locale, legal = [], narrow } = viewer;
  const words = localise(WORDS, locale);
  // A round that has ended stays on the board until the next coder starts.
  const ended = view.phase === 'coding' && !viewer.draft ? view.finished.at(-1) : undefined;
  const shown: View = ended ? { ...view, ...ended, round: view.round - 1, phase: 'over' } : view;
  const draft = legal.length > 0 && !ended ? (viewer.draft ?? []) : undefined;

  const hasKeypad = view.viewer !== null || legal.length > 0;
  const left = board(shown, draft, words);
  const right = scoreboard(shown, narrow || !hasKeypad ? 120 : 4 * KEY, locale);
  const width = left.width + right.width + 3 * GAP;
  const [x, y, room] = narrow
    ? [GAP, Math.max(left.height, right.height) + 1.5 * GAP, width - 2 * GAP]
    : [left.width + 2 * GAP, right.height + GAP, right.width];
  const pad = keypad(view, draft, legal, room, words);
  const next = button<Action>(room / 2, pad.height / 2, words.next, {
    width: room,
    draft: [],
    shortcut: 'Enter',
  });
  return svg(
    {
      width,
      height: Math.max(GAP + left.height, y + (hasKeypad ? pad.height : 0)) + GAP,
      label: localise(title, locale),
      background: colour('background', '#381b3f'),
    },
    at(GAP, GAP, {}, left.shapes),
    at(left.width + 2 * GAP, GAP, {}, right.shapes),
    hasKeypad && at(x, y, {}, ended && legal.length > 0 ? next : pad.shapes),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
