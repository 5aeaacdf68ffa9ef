import { localise, type Locale } from '@nsi/core';
import { colour, shape, text, type Shape } from '@nsi/core/picture';
import { requireCard, type Card, type Rank, type Suit } from './card';
import { formatRank, type Notation } from './notation';

/** The size of a drawn card. */
export const CARD = { width: 100, height: 144 } as const;

const OUTLINE = { x: -CARD.width / 2, y: -CARD.height / 2, ...CARD, rx: 9 };
const INK = '#1c2143';

/** Each suit within 10 units of the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  diamonds: 'M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10',
  hearts: 'M0 9C-3 5-9 1-9-4a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 9-4C9 1 3 5 0 9',
  spades:
    'M0-10C3-6 9-3 9 2a4.2 4.2 0 0 1-8 1.5Q1 8 4 10h-8q3-2 3-6.5A4.2 4.2 0 0 1-9 2c0-5 6-8 9-12',
  clubs: 'M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.5 4.5 0 1 1 1 4q0 4 3 6h-8q3-2 3-6a4.5 4.5 0 1 1-1.5-5.5',
};

const NAMES = {
  J: { fr: 'valet', en: 'jack' },
  Q: { fr: 'dame', en: 'queen' },
  K: { fr: 'roi', en: 'king' },
  A: { fr: 'as', en: 'ace' },
  diamonds: { fr: 'de carreau', en: 'of diamonds' },
  hearts: { fr: 'de cœur', en: 'of hearts' },
  spades: { fr: 'de pique', en: 'of spades' },
  clubs: { fr: 'de trèfle', en: 'of clubs' },
};

/** How far down the pips are, from -1 to 1: in both side columns, then in the middle one. */
const PIPS: Partial<Record<Rank, [number[], number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.33, 0.33, 1], [0]],
  10: [
    [-1, -0.33, 0.33, 1],
    [-0.66, 0.66],
  ],
};

const GOLD = '#f2b632';

/** The hair and the headgear of each figure. */
const COURT: Partial<Record<Rank, { hair: string; tint: string; hat: string; beard?: string }>> = {
  J: {
    hair: 'M-15-18h30v19q-15 6-30 0z',
    tint: '#8a5a2b',
    hat: 'M-18-14q-2-16 18-15 4-12 18-11-2 9-10 13 10 4 10 13z',
  },
  Q: {
    hair: 'M-14-18h28q9 20 6 36h-40q-3-16 6-36',
    tint: '#d9772b',
    hat: 'M-13-16l-2-11 8 4 7-11 7 11 8-4-2 11z',
  },
  K: {
    hair: 'M-15-18h30l2 24h-34z',
    tint: '#c3c7d4',
    hat: 'M-15-15l-3-20 10 9 8-13 8 13 10-9-3 20z',
    beard: 'M-12-2q6 4 12 0 6 4 12 0Q11 16 0 21-11 16-12-2',
  },
};

/** A card in words: "dame de cœur", "queen of hearts". */
export function cardName(card: Card, locale?: Locale): string {
  const { rank, suit } = requireCard(card);
  const name = rank in NAMES ? localise(NAMES[rank as 'A'], locale) : rank;
  return `${name} ${localise(NAMES[suit], locale)}`;
}

function pip(suit: Suit, x: number, y: number, scale: number, fill?: string): Shape<never> {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return shape('path', { d: SUIT_SHAPES[suit], transform, fill });
}

function middle({ rank, suit }: Card): Shape<never>[] {
  const figure = COURT[rank];
  if (figure) {
    const pen = { fill: 'none', stroke: INK, 'stroke-width': 2, 'stroke-linecap': 'round' };
    return [
      shape('rect', { x: -25, y: -46, width: 50, height: 92, rx: 8, fill: '#fdf0d0' }),
      shape('path', { d: figure.hair, fill: figure.tint }),
      shape('path', { d: 'M-25 38q0-28 25-28t25 28q0 8-8 8h-34q-8 0-8-8' }),
      shape('ellipse', { cy: -5, rx: 12, ry: 15, fill: '#f7cfa6' }),
      shape('path', { d: figure.beard, fill: figure.tint }),
      shape('path', { d: figure.hat, fill: rank === 'J' ? undefined : GOLD }),
      shape('path', { d: 'M-5-8v1M5-8v1M-3 3q3 2 6 0', ...pen }),
      pip(suit, 0, 32, 0.85, '#fff'),
    ];
  }
  const layout = PIPS[rank];
  if (!layout) return [pip(suit, 0, 0, 2.8)];
  const at = (x: number, y: number): Shape<never> =>
    pip(suit, x, Math.round(y * 41), y > 0 ? -0.95 : 0.95);
  return [...layout[0].flatMap((y) => [at(-15, y), at(15, y)]), ...layout[1].map((y) => at(0, y))];
}

function back(): Shape<never>[] {
  const lozenges = [-54, -32, -10, 12, 34].flatMap((y) =>
    [-27, -9, 9, 27].map((x) => `M${x} ${y}l8 10-8 10-8-10z`),
  );
  return [
    shape('rect', {
      x: -43,
      y: -65,
      width: 86,
      height: 130,
      rx: 5,
      fill: colour('card-back', '#27409b'),
    }),
    shape('path', { d: lozenges.join(''), fill: '#fff', opacity: 0.3 }),
  ];
}

interface Look {
  readonly locale?: Locale;
  readonly isLit?: boolean;
  /** The letters in its corners: by default, those of the language. */
  readonly notation?: Notation;
}

/** A card centred on the origin, face down for `null`. A lit one has a golden edge. */
export function drawCard(
  card: Card | null,
  { locale, isLit, notation = locale === 'en' ? 'english' : 'french' }: Look = {},
): Shape<never> {
  const blank = [
    isLit &&
      shape('rect', { ...OUTLINE, stroke: colour('highlight', '#ffc93c'), 'stroke-width': 11 }),
    shape('rect', { ...OUTLINE, fill: '#fff', stroke: INK, 'stroke-opacity': 0.33 }),
  ];
  if (card === null) return shape('g', {}, blank, back());
  const label = cardName(card, locale);
  const index = formatRank(card.rank, notation);
  const corner = [
    text(-36, -57, 20, index, { 'font-weight': 900, 'letter-spacing': -2 }),
    pip(card.suit, -36, -38, 0.72),
  ];
  const fill = card.suit === 'hearts' || card.suit === 'diamonds' ? '#cf2233' : INK;
  const turned = shape('g', { transform: 'rotate(180)' }, corner);
  return shape('g', { label, fill }, blank, middle(card), corner, turned);
}
