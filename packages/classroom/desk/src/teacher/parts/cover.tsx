// A small picture for each exercise of the catalogue, on a stage of 160 by 80.
import type { VNode } from 'preact';

const COLOURS: Record<string, string | undefined> = {
  r: '#f0484d',
  y: '#ffc93c',
  t: '#4fd1c5',
  b: '#8fa8ff',
  p: '#b565f0',
  g: '#48c774',
  o: '#dce6fd',
  d: '#363c68',
};

/** One disc or tile for each letter of the rows, centred on the stage. */
function pieces(rows: string, size: number, radius = size / 2): VNode[] {
  const lines = rows.split(' ');
  const [left, top] = [80 - (lines[0].length * size) / 2, 40 - (lines.length * size) / 2];
  const side = size * (radius < 3 ? 0.92 : 0.8);
  const at = (start: number, index: number): number => start + index * size + (size - side) / 2;
  return lines.flatMap((line, y) =>
    Array.from(line, (letter, x) => (
      <rect
        x={at(left, x)}
        y={at(top, y)}
        width={side}
        height={side}
        rx={radius}
        fill={COLOURS[letter] ?? 'none'}
      />
    )),
  );
}

function card(x: number, face: string, angle = 0): VNode {
  return (
    <g transform={`translate(${x} 40) rotate(${angle})`}>
      <rect x="-15" y="-22" width="30" height="44" rx="4" fill="white" stroke="#0003" />
      <text y="5" fill={/[♥♦]/.test(face) ? '#c81e2b' : '#1c2143'}>
        {face}
      </text>
    </g>
  );
}

function building(x: number, floors: number, fill: string): VNode {
  const top = 70 - 14 * floors;
  const windows = Array.from(
    { length: 3 * floors },
    (_, at) => `M${x + 4 + 9 * (at % 3)} ${top + 3 + 14 * Math.floor(at / 3)}h6v7h-6z`,
  );
  return (
    <g stroke="#1c2143" stroke-width="0.8">
      <rect x={x} y={top} width="32" height={14 * floors} fill={fill} />
      <path d={windows.join('')} fill="white" />
      <path d={`M${x - 2} ${top}h36l-18 ${floors % 2 ? -2 : -9}z`} fill="#b5482f" />
    </g>
  );
}

const line = (d: string, stroke: string, width: number): VNode => (
  <path
    d={d}
    fill="none"
    stroke={stroke}
    stroke-width={width}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
);

/** By the start of an exercise's id: a background, and what stands on it. */
const COVERS: Record<string, () => [string, ...VNode[]]> = {
  'connect4-console': () => [
    '#161a35',
    ...pieces('ddddddd ddyrddd dryyrdd', 13).map((one) => <g transform="translate(0 -9)">{one}</g>),
    line('M40 61l5 4-5 4M51 69h9', '#4fd1c5', 2.4),
  ],
  connect4: () => [
    '#cfdcfb',
    <rect x="31" y="4" width="98" height="72" rx="6" fill="#2653c9" />,
    ...pieces('ooooooo ooooooo ooyrroo orryyoo oyyrryo', 13),
  ],
  bataille: () => ['#17714a', card(58, '7♥', -12), card(102, '7♣', 12)],
  'card-row': () => ['#7c1f33', card(29, 'A♥'), card(63, '8♣'), card(97, '9♦'), card(131, '4♠')],
  'binary-clock': () => ['#161a35', ...pieces('.d.d.d .d.yyy dyyydy yyyyyd', 17)],
  mastermind: () => ['#4a2150', ...pieces('rrbb rygg ypbt', 22)],
  'tetris-': () => [
    '#23285a',
    ...pieces('ddddppdddd ddddpddddd bdddpddddt bbdyyddggt brryydggdt', 13, 2),
  ],
  tetris: () => [
    '#161a35',
    ...pieces('....p..... ...ppp.... .......... b.....gyy. bbb.rggyyt trrrrgpppt', 12, 2),
  ],
  maze: () => [
    '#dcd9fb',
    line(
      'M32 10h96v12M128 34v36H32V58M32 46V10M48 58V34h32M64 70V46h32V22h16M48 22h32V10M80 58h32V34',
      '#1c2143',
      2.2,
    ),
    line('M26 52h14V28h48V16h32v12h14', '#e8552b', 3),
  ],
  'street-': () => [
    '#fde3c0',
    building(22, 2, '#a9bcff'),
    building(64, 4, '#9fe0d5'),
    building(106, 3, '#eeaac0'),
    line('M0 76h160', '#555a78', 12),
  ],
  street: () => [
    '#a9d8fb',
    <circle cx="146" cy="13" r="8" fill="#ffc93c" />,
    building(12, 3, '#f3c9a0'),
    building(48, 2, '#eeaac0'),
    building(84, 4, '#a9bcff'),
    building(120, 2, '#9fe0d5'),
    line('M0 76h160', '#555a78', 12),
  ],
  pong: () => [
    '#0f3b4c',
    line('M22 22v20', '#4fd1c5', 4),
    line('M138 40v20', '#ffc93c', 4),
    line('M80 4v72', '#ffffff44', 1),
    line('M108 47h0', 'white', 7),
  ],
  platformer: () => [
    '#272a5e',
    line('M0 74h160M44 30h72', '#c8623a', 10),
    line('M92 26v42M104 26v42M92 36h12M92 47h12M92 58h12', '#e6cf9c', 2),
    line('M56 18h0', '#ff9cc6', 13),
    line('M130 60v2', '#4fd1c5', 13),
    line('M40 64h0', '#0b0e22', 10),
  ],
};

export function Cover({ id }: { readonly id: string }): VNode {
  const draw = Object.entries(COVERS).find(([start]) => id.startsWith(start))?.[1];
  const [background, ...shapes] = draw?.() ?? [
    '#161a35',
    line('M62 26L46 40l16 14M98 26l16 14-16 14M86 22L74 58', '#ffc93c', 5),
  ];
  return (
    <svg class="cover" viewBox="0 0 160 80" style={{ background }} aria-hidden="true">
      {shapes}
    </svg>
  );
}
