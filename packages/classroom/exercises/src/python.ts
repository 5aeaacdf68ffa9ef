// Ways to use the text of a .py file.

/** The file with a Python expression in place of each of these names. */
export function fill(source: string, blanks: Readonly<Record<string, string | number>>): string {
  return source.replace(/\b[A-Z][A-Z_\d]+\b/g, (name) => String(blanks[name] ?? name));
}

const PUBLIC_FUNCTION = /^def (?!_)(\w+)\(.*\n(?:[ )].*\n|\n(?=[ \n]))*/gm;

/** One function's `def`, alone. */
export function definitionOf(source: string, name: string): string {
  const found = [...source.matchAll(PUBLIC_FUNCTION)].find((match) => match[1] === name);
  return found ? `${found[0].trimEnd()}\n` : '';
}

/** One function, after the imports and the private helpers of its file. */
export function functionOf(source: string, name: string): string {
  const shared = source
    .replace(PUBLIC_FUNCTION, '')
    .replace(/^#.*\n/gm, '')
    .trim();
  return `${shared}\n${definitionOf(source, name)}`;
}
