import { badAction, isIntegerIn } from '@nsi/core';
import { hasSize, sizeOf, type Code } from './code';
import { MAX_COLOURS, MAX_PEGS, readCodeRules, type CodeOptions } from './options';
import type { Action } from './state';

const SEPARATORS = /[\s,]+/;

/** A code as people write it, with colours from 1: `[0, 0, 1, 1]` is `1 1 2 2`. */
export function formatCode(code: Code): string {
  sizeOf(code);
  return code.map((colour) => colour + 1).join(' ');
}

/** Reads `1122`, `1 1 2 2` or `1,1,2,2`. Colours past 9 need the separators. */
export function parseAction(text: string): Action {
  const code = readPegs(text, false);
  const size = { pegs: code.length, colours: MAX_COLOURS };
  if (isIntegerIn(size.pegs, 1, MAX_PEGS) && hasSize(code, size)) return code;
  const expected = {
    fr: 'des couleurs numérotées à partir de 1, comme 1122',
    en: 'colours numbered from 1, such as 1122',
  };
  throw badAction(expected, text);
}

/** `parseAction` for one size of code. Its error quotes the text, and counts colours from 1. */
export function parseCode(text: string, options: CodeOptions = {}): Code {
  const { pegs, colours } = readCodeRules(options);
  const code = readPegs(text, pegs === 1);
  if (hasSize(code, { pegs, colours })) return code;
  const expected = {
    fr: `${pegs} couleur${pegs > 1 ? 's' : ''} de 1 à ${colours}`,
    en: `${pegs} colour${pegs > 1 ? 's' : ''} from 1 to ${colours}`,
  };
  throw badAction(expected, text);
}

/** No pegs at all if the text holds anything but numbers. */
function readPegs(text: unknown, isOnePeg: boolean): number[] {
  if (typeof text !== 'string' || /[^\d\s,]/.test(text)) return [];
  const numbers = text.split(SEPARATORS).filter(Boolean);
  const pegs = numbers.length === 1 && !isOnePeg ? numbers[0].split('') : numbers;
  return pegs.map((peg) => Number(peg) - 1);
}
