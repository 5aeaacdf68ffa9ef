import { localise, type Locale } from '@nsi/core';
import { at, box, colour, line, renderSvg, shape, svg, text } from '@nsi/core/picture';
import type { Picture, Shape, Viewer } from '@nsi/core/picture';
import { errorsLeft, strokesDrawn } from './gallows';
import { title } from './names';
import { requireView, type Action, type View } from './state';
import { ALPHABET, BLANK } from './word';

const CHALK = colour('chalk', '#f6f3e7');
const SLATE = colour('background', '#21423a');
const [WOOD, GOOD, BAD] = ['#e3b778', '#a5e8a0', '#ff9f94'];
const KEY = { size: 50, step: 57 };

/** In the order of drawing, in a square of 260. */
const STROKES = [
  line(WOOD, 10, 'M20 250H170'),
  line(WOOD, 10, 'M60 250V10'),
  line(WOOD, 10, 'M45 10H200'),
  line(WOOD, 8, 'M60 62L112 10'),
  line(WOOD, 4, 'M185 10V52'),
  line(CHALK, 6, 'M185 54a25 25 0 0 0 0 50a25 25 0 0 0 0-50M176 74v1M194 74v1'),
  line(CHALK, 6, 'M185 104V168'),
  line(CHALK, 6, 'M185 118L153 148'),
  line(CHALK, 6, 'M185 118L217 148'),
  line(CHALK, 6, 'M185 168L160 214'),
  line(CHALK, 6, 'M185 168L210 214'),
];

/** The strokes still to come are faint, so that the danger can be seen. */
function gallows(view: View): Shape<never>[] {
  const drawn = strokesDrawn(view);
  return STROKES.map((stroke, rank) =>
    shape('g', rank < drawn ? { key: `stroke ${rank}` } : { opacity: 0.08 }, stroke),
  );
}

/** A dot for each error allowed, which goes out once it is made. */
function chances(view: View, width: number): Shape<never>[] {
  const gap = Math.min(24, width / view.errors);
  return Array.from({ length: view.errors }, (_, rank) => {
    const look = rank < errorsLeft(view) ? { fill: GOOD } : { fill: 'none', stroke: BAD };
    return shape('circle', { cx: (rank - (view.errors - 1) / 2) * gap, r: gap / 3.5, ...look });
  });
}

/** The word on its dashes. At the end, the letters that were missing are in red. */
function blanks({ mask, word }: View, width: number, locale?: Locale): Shape<never> {
  if (mask === null) return text(0, 0, 48, '?', { fill: CHALK });
  const gap = Math.min(52, width / mask.length);
  const letters = Array.from(word ?? mask, (letter, rank) => {
    const fill = mask[rank] === BLANK ? BAD : word ? GOOD : CHALK;
    return at(
      (rank - (mask.length - 1) / 2) * gap,
      0,
      {},
      /[^- ']/.test(letter) && line(CHALK, 3, `M${-gap * 0.38} ${gap * 0.55}h${gap * 0.76}`),
      letter !== BLANK && text(0, 0, gap * 0.85, letter, { fill, key: `letter ${rank}` }),
    );
  });
  const blank = localise({ fr: 'tiret', en: 'blank' }, locale);
  return shape(
    'g',
    { label: word ?? Array.from(mask).join(' ').replaceAll(BLANK, blank) },
    letters,
  );
}

function keyboard(
  { tried, misses }: View,
  legal: readonly Action[],
  across: number,
): Shape<Action>[] {
  const square = [-KEY.size / 2, -KEY.size / 2, KEY.size, KEY.size];
  return ALPHABET.map((letter, rank) => {
    const row = Math.floor(rank / across);
    const inRow = Math.min(across, ALPHABET.length - row * across);
    const [isTried, isMiss] = [tried.includes(letter), misses.includes(letter)];
    const click = legal.includes(letter) && {
      move: letter,
      label: letter,
      shortcut: letter.toLowerCase(),
    };
    return at<Action>(
      ((rank % across) - (inRow - 1) / 2) * KEY.step,
      row * KEY.step,
      { ...click },
      box(isTried ? '#17302a' : CHALK, square, 10),
      text(0, 0, 26, letter, { fill: isMiss ? BAD : isTried ? GOOD : SLATE }),
      isMiss && line(BAD, 2.5, 'M-16 16L16-16'),
    );
  });
}

/** A blackboard: the gallows, the word, and the letters to choose from. */
export function picture(view: View, viewer: Viewer<Action> = {}): Picture<Action> {
  requireView(view);
  const { locale, legal = [], narrow } = viewer;
  const across = narrow ? 7 : 13;
  const width = across * KEY.step + 32;
  const height = 430 + Math.ceil(ALPHABET.length / across) * KEY.step;
  return svg(
    { width, height, label: localise(title, locale), background: SLATE },
    at(width / 2 - 125, 18, {}, gallows(view)),
    at(width / 2, 298, {}, chances(view, width - 40)),
    at(width / 2, 354, {}, blanks(view, width - 40, locale)),
    at(width / 2, 442, {}, keyboard(view, legal, across)),
  );
}

/** The picture, as the text of an .svg file. */
export const toSvg = (view: View, locale?: Locale): string => renderSvg(picture(view, { locale }));
