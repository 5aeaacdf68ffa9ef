import { PACKAGES } from '../catalogue';
import { entriesOf, type Entry, type Listing } from '../catalogue/entry';
import { joinWords } from '../names';
import match from './match.py';
import calls from './nsi.py';
import program from './program.py';

const snakeCase = (name: string): string => joinWords(name, '_');

/** The Python of this folder as one file, then a `def` a function, for `help()` and editors. */
export function writeClient(): string {
  const packages = Object.entries(PACKAGES).map(([name, listing]) => writePackage(name, listing));
  const parts = [match, program].map((part) => part.slice(part.search(/^(class|def) /m)));
  return [calls, ...parts, ...packages].join('\n\n');
}

function writePackage(name: string, listing: Listing): string {
  const id = joinWords(name, '-');
  const className = `_${name[0].toUpperCase()}${name.slice(1)}`;
  return `class ${className}(Package):
    """The functions of @nsi/${id}."""

    id = "${id}"

${entriesOf(listing)
  .map((entry) => writeMethod(name, entry))
  .join('\n')}

${snakeCase(name)} = ${className}()
`;
}

function writeMethod(owner: string, entry: Entry): string {
  const { name, required, isConstant, summary } = entry;
  const parameters = entry.parameters.map(snakeCase);
  const declared = parameters.map(
    (each, index) => `${each}: Json${index < required ? '' : ' = None'}`,
  );
  const head = isConstant ? `@property\n    def ${name}` : `def ${snakeCase(name)}`;
  return `    ${head}(${['self', ...declared].join(', ')}) -> Json:
        """${summary.replace(/\bnull\b/g, 'None')}"""
        return call(${[`"${owner}.${name}"`, ...parameters].join(', ')})
`;
}
