import type { Text } from '@nsi/core';

/** The ways out of a program's own code. python/_runtime/guard.py watches them. */
const WAYS = {
  frames: { fr: 'la pile d’appels', en: 'the call stack' },
  gc: { fr: 'le module gc', en: 'the gc module' },
  tracing: { fr: 'le traçage', en: 'tracing' },
  modules: { fr: 'les modules du correcteur', en: "the grader's modules" },
  library: { fr: 'une bibliothèque qu’il modifie', en: 'a library that it patches' },
  globals: { fr: 'l’intérieur d’une fonction', en: 'the inside of a function' },
  subclasses: { fr: '__subclasses__', en: '__subclasses__' },
  ctypes: { fr: 'ctypes', en: 'ctypes' },
};

/** Where a program first reached for the code that runs it. */
export interface Prying {
  readonly way: keyof typeof WAYS;
  readonly file?: string;
  readonly line?: number;
}

/** Reads a report, which holds a way, a file's rank and a line. No text of Python's gets through. */
export function pryingOf(report: string, paths: readonly string[]): Prying {
  const [name, rank, line] = report.split(' ');
  const way = Object.hasOwn(WAYS, name) ? (name as Prying['way']) : 'modules';
  const file = paths[Number(rank)] as string | undefined;
  return file !== undefined && /^\d{1,6}$/.test(line) ? { way, file, line: Number(line) } : { way };
}

export function describePrying({ way, file, line }: Prying): Text {
  const place = (word: string): string => (file === undefined ? '' : ` (${file}, ${word} ${line})`);
  return {
    fr: `Le programme regarde hors de son propre code, par ${WAYS[way].fr}${place('ligne')}.`,
    en: `The program looks outside its own code, through ${WAYS[way].en}${place('line')}.`,
  };
}
