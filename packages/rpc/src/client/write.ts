import { PACKAGES } from '../catalogue';
import { entriesOf, type Entry, type Listing } from '../catalogue/entry';
import { joinWords } from '../names';
import runtime from './nsi.py';

const snakeCase = (name: string): string => joinWords(name, '_');

/** `nsi.py`, then a plain `def` for each function, which `help()` and editors can read. */
export function writeClient(): string {
  const packages = Object.entries(PACKAGES).map(([name, listing]) => writePackage(name, listing));
  return [runtime, ...packages].join('\n\n');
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
