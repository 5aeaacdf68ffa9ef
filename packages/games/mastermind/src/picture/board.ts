import { PLAYER_NAMES, PLAYERS, localise, type Locale } from '@nsi/core';
import { at, colour, shape, text, type Shape } from '@nsi/core/picture';
import type { Code } from '../code';
import type { Attempt } from '../history';
import { formatCode } from '../notation';
import type { View } from '../state';
import { mark, peg } from './peg';
import { WORDS, type Words } from './words';

/** A part of the picture, from its own top left. */
export interface Panel<Move = never> {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape<Move>[];
}

const ROW = 46;
const NUMBERS = 34;
const MARK = 15;
/** Further rows appear as they are needed. */
const FIRST_ROWS = 12;
const GLASS = { fill: '#fff', 'fill-opacity': 0.09 };
const PILL = { y: -11, height: 22, rx: 11, fill: '#cdb9d6' };
const SOFT = { fill: '#e3cfe8' };

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

function answer(pegs: number, attempt?: Attempt): Shape<never> {
  const { black = 0, white = 0 } = attempt ?? {};
  return at(
    NUMBERS + pegs * ROW + 6,
    0,
    { opacity: attempt ? undefined : 0.25 },
    shape('rect', { ...PILL, width: pegs * MARK + 10 }),
    times(pegs, (index) =>
      mark(
        5 + (index + 0.5) * MARK,
        index < black ? 'black' : index < black + white ? 'white' : undefined,
      ),
    ),
  );
}

/** The secret above the tries. `draft` is the code that a person is putting together. */
export function board(view: View, draft: Code | undefined, words: Words): Panel {
  const { pegs, tries, history, phase, secret } = view;
  const width = NUMBERS + pegs * (ROW + MARK) + 24;
  const rows = Math.min(tries, Math.max(FIRST_ROWS, history.length + 1));
  const height = (rows + 1) * ROW + 14;

  const box = { x: 4, y: -ROW / 2, width: width - 8, height: ROW, rx: 11 };
  const lit = { ...GLASS, stroke: colour('highlight', '#ffc93c'), 'stroke-width': 2 };
  const line = (code: Code | null | undefined, blank: 'hole' | 'hidden'): Shape<never>[] =>
    times(pegs, (index) => at(NUMBERS + (index + 0.5) * ROW, 0, {}, peg(code?.at(index) ?? blank)));
  const drafted = draft?.length ? `${words.draft}, ${formatCode(draft)}` : undefined;

  const isCoding = phase === 'coding';
  const top = at(
    0,
    4 + ROW / 2,
    { label: secret ? `Secret, ${formatCode(secret)}` : isCoding ? drafted : undefined },
    shape('rect', { ...box, ...(isCoding && draft ? lit : { opacity: 0.4 }) }),
    isCoding ? line(draft, 'hole') : line(secret, 'hidden'),
    text(width - (pegs * MARK) / 2 - 13, 0, Math.min(16, 4 + pegs * 4), 'secret', SOFT),
  );
  const tried = times(rows, (index) => {
    const attempt = history.at(index);
    const isCurrent = phase === 'decoding' && index === history.length;
    return at(
      0,
      10 + (index + 1.5) * ROW,
      { label: attempt ? words.attempt(attempt) : isCurrent ? drafted : undefined },
      shape('rect', { ...box, ...(isCurrent ? lit : { opacity: (index % 2) * 0.13 }) }),
      text(NUMBERS / 2 + 3, 0, 16, index + 1, SOFT),
      line(isCurrent ? draft : attempt?.guess, 'hole'),
      answer(pegs, attempt),
    );
  });
  return {
    width,
    height,
    shapes: [shape('rect', { width, height, rx: 15, ...GLASS }), top, ...tried],
  };
}

/** The scores, the round, and what the marks mean. */
export function scoreboard(view: View, width: number, locale?: Locale): Panel {
  const { coder, scores, round, rounds, finished, phase, pegs } = view;
  const words = localise(WORDS, locale);
  const middle = width / 2;
  const seats = PLAYERS.map((player) => {
    const name = localise(PLAYER_NAMES[player], locale);
    const role = player === coder ? words.coder : words.decoder;
    return at(
      0,
      (player - 1) * 96,
      { label: `${name} ${role}, ${scores[player]}`, fill: '#fff' },
      shape('rect', { width, height: 88, rx: 12, ...GLASS }),
      text(middle, 18, 17, name, { 'font-weight': 900 }),
      text(middle, 38, 16, role, { fill: '#ffc2e2' }),
      text(middle, 66, 32, scores[player], { 'font-weight': 900 }),
    );
  });
  const legend = (['black', 'white'] as const).map((kind, index) =>
    at(
      0,
      232 + index * 26,
      {},
      shape('rect', { ...PILL, width }),
      mark(14, kind),
      text(middle + 8, 0, 14, words[kind], { fill: '#1c2143' }),
    ),
  );
  const count = `${words.round} ${round + 1} / ${rounds}`;
  // A bot hides the next secret at once, and the last would go unseen.
  const last = phase === 'over' ? undefined : finished.at(-1)?.secret;
  const zoom = Math.min(0.7, width / (pegs * ROW));
  const previous =
    last &&
    shape(
      'g',
      { label: `${words.previous}, ${formatCode(last)}` },
      text(middle, 286, 13, words.previous, SOFT),
      shape(
        'g',
        { transform: `translate(${middle} 312) scale(${zoom.toFixed(2)})` },
        last.map((value, index) => at((index - (pegs - 1) / 2) * ROW, 0, {}, peg(value))),
      ),
    );
  const heading = text(middle, 204, 16, count, { fill: '#fff', label: count });
  return {
    width,
    height: 330,
    shapes: [...seats, heading, ...legend, ...(previous ? [previous] : [])],
  };
}
