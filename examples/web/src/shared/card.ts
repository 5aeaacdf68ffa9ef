import { formatRank, type Card, type Rank, type Suit } from '@nsi/cards';
import { svg } from './dom';
import { locale, t } from './language';
import './card.css';

export const CARD = { width: 100, height: 144 };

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

export function cardName({ rank, suit }: Card): string {
  return `${rank in NAMES ? t(NAMES[rank as 'A']) : rank} ${t(NAMES[suit])}`;
}

function pip(suit: Suit, x: number, y: number, scale: number, fill?: string): SVGElement {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg('path', { d: SUIT_SHAPES[suit], transform, fill });
}

function middle({ rank, suit }: Card): SVGElement[] {
  const figure = COURT[rank];
  if (figure) {
    return [
      svg('rect', { x: -25, y: -46, width: 50, height: 92, rx: 8, fill: '#fdf0d0' }),
      svg('path', { d: figure.hair, fill: figure.tint }),
      svg('path', { d: 'M-25 38q0-28 25-28t25 28q0 8-8 8h-34q-8 0-8-8' }),
      svg('ellipse', { cy: -5, rx: 12, ry: 15, fill: '#f7cfa6' }),
      svg('path', { d: figure.beard, fill: figure.tint }),
      svg('path', { d: figure.hat, fill: rank === 'J' ? undefined : GOLD }),
      svg('path', { d: 'M-5-8v1M5-8v1M-3 3q3 2 6 0', class: 'features' }),
      pip(suit, 0, 32, 0.85, 'white'),
    ];
  }
  const layout = PIPS[rank];
  if (!layout) return [pip(suit, 0, 0, 2.8)];
  const at = (x: number, y: number): SVGElement => pip(suit, x, y * 41, y > 0 ? -0.95 : 0.95);
  return [...layout[0].flatMap((y) => [at(-15, y), at(15, y)]), ...layout[1].map((y) => at(0, y))];
}

function blank(): SVGElement {
  const { width, height } = CARD;
  return svg('rect', { class: 'blank', x: -width / 2, y: -height / 2, width, height, rx: 9 });
}

function back(): SVGElement {
  const lozenges = [-44, -22, 0, 22, 44].flatMap((y) =>
    [-27, -9, 9, 27].map((x) => pip('diamonds', x, y, 1, '#5b7be0')),
  );
  const field = svg('rect', { x: -43, y: -65, width: 86, height: 130, rx: 5, fill: '#27409b' });
  return svg('g', { class: 'card' }, blank(), field, ...lozenges);
}

/** A card centred on the origin, face down for `null`. */
export function drawCard(card: Card | null): SVGElement {
  if (!card) return back();
  const index = formatRank(card.rank, locale === 'fr' ? 'french' : 'english');
  const corners = [0, 180].map((angle) =>
    svg(
      'g',
      { transform: `rotate(${angle})` },
      svg('text', { x: -36, y: -50 }, index),
      pip(card.suit, -36, -38, 0.72),
    ),
  );
  const fill = card.suit === 'hearts' || card.suit === 'diamonds' ? '#cf2233' : '#1c2143';
  const attributes = { class: 'card', fill, role: 'img', 'aria-label': cardName(card) };
  return svg('g', attributes, blank(), ...middle(card), ...corners);
}
