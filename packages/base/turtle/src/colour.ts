import { mismatch, type GameError, type Text } from '@nsi/core';
import { NAMED_COLOURS } from './named-colours';

/** A Tk name, `#rgb`, `#rrggbb`, or red, green and blue in the turtle's colour mode. */
export type Colour = string | readonly [red: number, green: number, blue: number];

/** What the components of a colour go up to. */
export type ColourMode = 1 | 255;

/** A colour as `#rrggbb`. The empty text, which is Tk's transparent, stays empty. */
export function parseColour(colour: Colour, mode: ColourMode = 1): string {
  return typeof colour === 'string' ? fromText(colour) : fromComponents(colour, mode);
}

function fromText(text: string): string {
  if (text === '') return text;
  const lower = text.toLowerCase();
  if (/^#([\da-f]{3}){1,4}$/.test(lower)) {
    const digits = (lower.length - 1) / 3;
    const component = (index: number): string => lower.slice(1 + index * digits).slice(0, digits);
    return `#${[0, 1, 2].map((index) => component(index).repeat(2).slice(0, 2)).join('')}`;
  }
  const name = lower.replaceAll(' ', '');
  if (Object.hasOwn(NAMED_COLOURS, name)) return NAMED_COLOURS[name];
  const expected = {
    fr: 'un nom anglais comme "red" ou un code comme "#ff8800"',
    en: 'a name such as "red" or a code such as "#ff8800"',
  };
  throw badColour(expected, text);
}

function fromComponents(components: unknown, mode: ColourMode): string {
  const given: unknown[] = Array.isArray(components) ? components : [];
  const bytes = Array.from(given, (value) => {
    if (typeof value !== 'number') return NaN;
    return mode === 1 ? roundHalfToEven(255 * value) : value;
  });
  if (bytes.length === 3 && bytes.every((n) => Number.isInteger(n) && n >= 0 && n <= 255)) {
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  }
  const expected =
    mode === 1
      ? {
          fr: "trois nombres de 0 à 1 (ou jusqu'à 255 après colormode(255))",
          en: 'three numbers from 0 to 1 (or up to 255 after colormode(255))',
        }
      : { fr: 'trois entiers de 0 à 255', en: 'three integers from 0 to 255' };
  throw badColour(expected, components);
}

/** Python's `round`. */
function roundHalfToEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

function badColour(expected: Text, value: unknown): GameError {
  return mismatch('bad-colour', { fr: 'Couleur', en: 'Colour' }, expected, value);
}
