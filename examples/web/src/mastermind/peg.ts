import { svg } from '../shared/dom';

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
export function drawPeg(colour: number | 'hole' | 'hidden'): SVGElement {
  const frame = { class: 'peg', viewBox: '-11 -11 22 22' };
  if (colour === 'hole') return svg('svg', frame, svg('circle', { r: 3.5, fill: '#0006' }));
  const isHidden = colour === 'hidden';
  const fill = isHidden ? '#8d86a8' : (COLOURS.at(colour) ?? `hsl(${colour * 47} 80% 72%)`);
  const d = SHAPES[isHidden ? 0 : colour % SHAPES.length];
  const symbol = svg(
    'text',
    { y: d === SHAPES[4] ? 5.2 : 3.8 },
    isHidden ? '?' : String(colour + 1),
  );
  return svg('svg', frame, svg('path', { d, fill, stroke: fill }), symbol);
}
