import { colour, shape, text, type Shape } from '@nsi/core/picture';

const COLOURS = [
  '#ff6b6b',
  '#5aa9ff',
  '#ffd23f',
  '#4cd488',
  '#c792ff',
  '#ff9f45',
  '#5fe0e6',
  '#ff9ecf',
  '#d5d9e8',
];
const SHAPES = [
  'M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0',
  'M-7-7H7V7H-7z',
  'M0-8.5 8.5 0 0 8.5-8.5 0z',
  'M-4.3-7.4h8.6L8.5 0 4.3 7.4h-8.6L-8.5 0z',
  'M0-8.5 8.5 7h-17z',
  'M0-8.5 8.2-2.4 5.2 7.4H-5.2L-8.2-2.4z',
  'M-7.5-7.5h15V1Q6 6 0 8.5-6 6-7.5 1z',
  'M-7.5 7.5V-.5a7.5 7.5 0 0 1 15 0v8z',
];

/** A colour has its own shape and its number too. With no colour: a hole, or a hidden peg. */
export function peg(value: number | 'hole' | 'hidden'): Shape<never> {
  if (value === 'hole') return shape('circle', { r: 7, opacity: 0.4 });
  const isHidden = value === 'hidden';
  const fill = isHidden
    ? '#8d86a8'
    : colour(`peg${value + 1}`, COLOURS.at(value) ?? `hsl(${value * 47}, 80%, 72%)`);
  const d = SHAPES[isHidden ? 0 : value % SHAPES.length];
  const ink = { fill: '#1c2143', 'font-weight': 900 };
  return shape(
    'g',
    { transform: 'scale(1.9)' },
    shape('path', { d, fill, stroke: fill, 'stroke-width': 2.4, 'stroke-linejoin': 'round' }),
    text(0, d === SHAPES[4] ? 1.4 : 0, 11, isHidden ? '?' : value + 1, ink),
  );
}

/** One of the coder's answers, or the hole for it. */
export function mark(x: number, kind?: 'black' | 'white'): Shape<never> {
  if (!kind) return shape('circle', { cx: x, r: 2.3, opacity: 0.27 });
  const fill = kind === 'black' ? '#12091a' : '#fff';
  return shape('circle', { cx: x, r: 5.7, fill, stroke: '#12091a', 'stroke-width': 1.5 });
}
