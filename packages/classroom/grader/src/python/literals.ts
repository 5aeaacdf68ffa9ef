// Strings and comments, in a text that is not Python yet: a cell with magics, a pasted page.

/** Comments and strings. One that is never closed runs as far as Python would read it. */
const LITERAL = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|\\?$)|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2?/g;

/** The source with its strings and comments masked, each character keeping its place. */
export function maskLiterals(source: string): string {
  return source.replace(LITERAL, (literal) =>
    (literal.startsWith('#') ? ' ' : '"').repeat(literal.length),
  );
}

/** Where a triple-quoted string opens and never closes, or -1. */
export function unclosedString(source: string): number {
  const last = [...`${source}\n`.matchAll(LITERAL)].at(-1);
  return last?.[1] && last.index + last[0].length > source.length ? last.index : -1;
}

/** Mends the special spaces that come with code pasted from a handout. Strings keep theirs. */
export function plainSpaces(source: string): string {
  const code = maskLiterals(source);
  return source.replace(/(?![ \t\n\f])[\p{Zs}\p{Cf}\p{Cc}\u2028\u2029]/gu, (found, at: number) => {
    if (code[at] !== found[0]) return found;
    return /\p{Z}/u.test(found) ? ' ' : '';
  });
}
