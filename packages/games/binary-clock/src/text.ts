import { faceOf, type Face } from './face';
import type { Options } from './options';
import type { Time } from './time';

const GROUP_WIDTH = 10;

/** The clock in lines of text: `●` is lit and `○` is not. */
export function toText(time: Time, given: Options = {}): string {
  const { weights, groups } = faceOf(time, given);
  const line = (margin: string, write: (group: Face['groups'][number]) => string): string =>
    (margin.padStart(2) + groups.map((group) => centre(write(group))).join('')).trimEnd();
  return [
    line('', ({ heading }) => heading),
    ...weights.map((weight, row) =>
      line(String(weight), ({ columns }) =>
        columns.map(({ lamps }) => (lamps[row] ? '●' : '○')).join('  '),
      ),
    ),
    line('', ({ columns }) => columns.map(({ caption }) => caption).join('  ')),
  ]
    .join('\n')
    .trimEnd();
}

function centre(text: string): string {
  return text.padStart(Math.ceil((GROUP_WIDTH + text.length) / 2)).padEnd(GROUP_WIDTH);
}
