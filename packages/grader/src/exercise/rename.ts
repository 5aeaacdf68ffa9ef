// A function's new name, in texts and in Python.

/**
 * Replaces each old name with its new one, where it is code: a plain word such as `rotation` is
 * left alone in a sentence. A method is known by its own name, less its class.
 */
export function renamer(names: Readonly<Record<string, string>>): (text: string) => string {
  const last = (id: string): string => id.slice(id.lastIndexOf('.') + 1);
  const pairs = Object.entries(names).map(([old, name]) => [last(old), last(name)] as const);
  const table = new Map(pairs.filter(([old, name]) => old !== name));
  if (table.size === 0) return (text) => text;
  return (text) =>
    text.replace(/[\p{L}_][\p{L}\d_]*/gu, (word, at: number) => {
      const [before, after] = [text[at - 1], text[at + word.length]];
      const isCode = after === '(' || after === '`' || (before === '.' && at > 1);
      return (isCode || /[_\d]/.test(word) ? table.get(word) : undefined) ?? word;
    });
}
