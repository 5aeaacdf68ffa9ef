import { camelCase, snakeCase } from '../names';
import table, { type Entry } from '../served?methods';
import match from './match.py';
import calls from './nsi.py';
import program from './program.py';

/** `Match` and `call` stand for these. */
const NOT_PACKAGES = ['match', 'system'];

/** Python's keywords that JavaScript allows as names. */
const RESERVED =
  /^(and|as|assert|def|del|elif|except|from|global|is|lambda|nonlocal|not|or|pass|raise)$/;
const inPython = (name: string): string => snakeCase(name).replace(RESERVED, '$&_');

/** The Python of this folder as one file, then a `def` a function, for `help()` and editors. */
export function writeClient(): string {
  const packages = Object.entries(table)
    .filter(([id]) => !NOT_PACKAGES.includes(id))
    .map(([id, entries]) => writePackage(id, entries));
  const parts = [match, program].map((part) => part.slice(part.search(/^(class|def) /m)));
  return [calls, ...parts, ...packages].join('\n\n');
}

function writePackage(id: string, entries: readonly Entry[]): string {
  const name = camelCase(id);
  const className = `_${name[0].toUpperCase()}${name.slice(1)}`;
  return `class ${className}(Package):
    """The functions of @nsi/${id}."""

    id = "${id}"

${entries.map((entry) => writeMethod(name, entry)).join('\n')}

${snakeCase(name)} = ${className}()
`;
}

/** In ASCII, so that no editor's encoding can spoil the file. */
function docstring(summary: string): string {
  const escape = (letter: string): string =>
    `\\U${(letter.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`;
  return `""${JSON.stringify(summary.replace(/\bnull\b/g, 'None')).replace(/[^ -~]/gu, escape)}""`;
}

function writeMethod(owner: string, entry: Entry): string {
  const { name, required, isConstant, summary } = entry;
  const parameters = entry.parameters.map(inPython);
  const declared = parameters.map(
    (each, index) => `${each}: Json${index < required ? '' : ' = None'}`,
  );
  const head = isConstant ? `@property\n    def ${name}` : `def ${inPython(name)}`;
  return `    ${head}(${['self', ...declared].join(', ')}) -> Json:
        ${docstring(summary)}
        return call(${[`"${owner}.${name}"`, ...parameters].join(', ')})
`;
}
