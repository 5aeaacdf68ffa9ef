import type { Copy } from '../copy';

export const BEGIN = '# >>> nsi autotest';
export const END = '# <<< nsi autotest';
/** Written so that JavaScript and Python read it alike. */
export const SELF_TEST = `(?<![^\\n])${BEGIN}\\b[\\s\\S]*?\\n${END}`;

/** A pupil may hand in the self-test, as a file or pasted among her own lines, which keep their numbers. */
export function withoutSelfTest(files: Copy['files']): Copy['files'] {
  const blank = (source: string): string =>
    source.includes(END)
      ? source.replace(new RegExp(SELF_TEST, 'g'), (found) => found.replace(/[^\n]+/g, ''))
      : source;
  return Object.fromEntries(Object.entries(files).map(([path, source]) => [path, blank(source)]));
}
