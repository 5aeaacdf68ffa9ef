import { WinnowFilter } from '@dodona/dolos-core';
import { parser } from '@lezer/python';

/** A run of this many tokens, about two lines, is the shortest that counts as shared. */
const RUN = 15;
/** One fingerprint at least is kept of this many runs in a row. */
const WINDOW = 4;
/** Far more than a pupil writes; a file of data is not worth parsing. */
const MAX_CHARACTERS = 100_000;

/** What is left out: all that can change without the program changing. */
const IGNORED = new Set(['Comment', 'TypeDef', 'PassStatement']);
const TEXTS = new Set(['String', 'FormatString', 'ContinuedString']);

export interface Fingerprint {
  readonly hash: number;
  readonly file: string;
  readonly lines: readonly number[];
}

export function fingerprintsOf(files: Readonly<Record<string, string>>): Fingerprint[] {
  return Object.entries(files).flatMap(([file, source]) => {
    return piecesOf(source.slice(0, MAX_CHARACTERS)).flatMap((tokens) => {
      const found = new WinnowFilter(RUN, WINDOW).fingerprints(tokens.map(({ text }) => text));
      return found.map(({ hash, start, stop }) => {
        const lines = new Set(tokens.slice(start, stop + 1).map(({ line }) => line));
        return { hash, file, lines: [...lines] };
      });
    });
  });
}

interface Token {
  readonly text: string;
  readonly line: number;
}

/**
 * The leaves of the syntax tree, in which every variable is alike. It reads broken code too.
 * Each function is a piece apart, so that their order does not count.
 */
function piecesOf(source: string): Token[][] {
  const open: Token[][] = [[]];
  const pieces = [...open];
  let [line, counted] = [1, 0];
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      const isDocstring = name === 'ExpressionStatement' && TEXTS.has(node.firstChild?.name ?? '');
      if (IGNORED.has(name) || isDocstring || from === to) return false;
      if (name === 'FunctionDefinition') open.push([]);
      if (node.firstChild && !TEXTS.has(name)) return true;
      for (; counted < from; counted++) if (source[counted] === '\n') line++;
      const isFree = name === 'VariableName' || name === 'PropertyName' || TEXTS.has(name);
      open[open.length - 1].push({ text: isFree ? name : source.slice(from, to), line });
      return false;
    },
    leave({ name }) {
      if (name === 'FunctionDefinition') pieces.push(...open.splice(-1));
    },
  });
  return pieces;
}
