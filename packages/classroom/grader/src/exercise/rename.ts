// A function's new name, in texts and in Python.
import { maskLiterals } from '../python/literals';

/**
 * Replaces each old name with its new one, where it is code: a plain word such as `rotation` is
 * left alone in a sentence. A name that stays may be listed too, to tell a function from a method.
 */
export function renamer(names: Readonly<Record<string, string>>): (text: string) => string {
  const pairs = Object.entries(names);
  if (pairs.every(([old, name]) => old === name)) return (text) => text;
  const last = (id: string): string => id.slice(id.lastIndexOf('.') + 1);
  const functions = new Map(pairs);
  const methods = new Map(
    pairs.flatMap(([old, name]) => (old.includes('.') ? [[last(old), last(name)] as const] : [])),
  );
  return (text) =>
    text.replace(/[\p{L}_][\p{L}\d_]*/gu, (word, at: number) => {
      const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + word.length)];
      const isMethod = /^\S\.$/.test(before) || after.startsWith('(self');
      if (isMethod) return methods.get(word) ?? functions.get(word) ?? word;
      const isCode = /^[(`]/.test(after) || /[_\d]/.test(word);
      return (isCode ? (functions.get(word) ?? methods.get(word)) : undefined) ?? word;
    });
}

/**
 * The same for an exercise's Python. A new name that its `own` code already uses changes places
 * with the old one, so that the two never meet.
 */
export function codeRenamer(
  names: Readonly<Record<string, string>>,
  own: string,
): (source: string) => string {
  const pairs = Object.entries(names).filter(([old, name]) => old !== name);
  const used = new Set(maskLiterals(own).split(/[^\p{L}\d_]+/u));
  const back = pairs.flatMap(([old, name]) => (used.has(name) ? [[name, old] as const] : []));
  const table = new Map([...back, ...pairs]);
  const inText = renamer(names);
  return (source) => {
    const code = maskLiterals(source);
    return source.replace(/[\p{L}_][\p{L}\d_]*\(?/gu, (found, at: number) => {
      const word = found.replace('(', '');
      const isWhole =
        /["']/.test(source[at - 1] ?? '') && source[at + found.length] === source[at - 1];
      if (code[at] === '"' && isWhole) return new Map(pairs).get(found) ?? found;
      if (code[at] !== source[at]) return inText(found);
      return source[at - 1] === '.' ? found : found.replace(word, table.get(word) ?? word);
    });
  };
}
