import { formatTime, lamps, type Options, type Time } from '@nsi/binary-clock';
import { classes, svg } from '../shared/dom';
import { t } from '../shared/language';
import './face.css';

const UNITS = [
  { fr: 'Heures', en: 'Hours' },
  { fr: 'Minutes', en: 'Minutes' },
  { fr: 'Secondes', en: 'Seconds' },
];
const GROUP_WIDTH = 170;
const LAMPS = { top: 62, height: 272 };

/** A lit lamp is a full disc, and one that is off a thin ring. Each bears its weight. */
function drawColumn(column: readonly boolean[], x: number): SVGElement[] {
  const pitch = LAMPS.height / column.length;
  return column.map((isLit, row) =>
    svg(
      'g',
      {
        class: classes('lamp', isLit && 'lit'),
        transform: `translate(${x} ${LAMPS.top + (row + 0.5) * pitch}) scale(${pitch / 68})`,
      },
      svg('circle', { r: isLit ? 28 : 21 }),
      svg('text', { y: 9 }, String(2 ** (column.length - 1 - row))),
    ),
  );
}

export function drawFace(time: Time, { mode, digits = true }: Options = {}): SVGElement {
  const columns = lamps(time, { mode });
  const perUnit = columns.length / UNITS.length;
  const numbers = formatTime(time).split(':');
  const groups = UNITS.map((unit, index) => {
    const parts = columns.slice(index * perUnit, (index + 1) * perUnit).flatMap((column, place) => {
      const x = (place - (perUnit - 1) / 2) * 70;
      const caption = perUnit === 1 ? numbers[index] : numbers[index][place];
      return [
        ...drawColumn(column, x),
        svg('text', { class: 'digit', x, y: 390 }, digits ? caption : '?'),
      ];
    });
    return svg(
      'g',
      { transform: `translate(${15 + (index + 0.5) * GROUP_WIDTH})` },
      svg('rect', { x: -79, y: 16, width: 158, height: 396, rx: 24 }),
      svg('text', { class: 'unit', y: 49 }, t(unit)),
      ...parts,
    );
  });
  const label = columns.map((column) => column.map(Number).join('')).join(' ');
  return svg('svg', { viewBox: '0 0 540 428', role: 'img', 'aria-label': label }, ...groups);
}
