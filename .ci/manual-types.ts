// The names, parameters and doc comments of what the packages export, as the compiler reads them.
import { SOURCES } from '@nsi/build/workspace';
import ts from 'typescript';

interface Described {
  readonly name: string;
  /** A function's has its parameters. */
  readonly heading: string;
  /** The first paragraph of its doc comment. */
  readonly summary: string;
}

const program = ts.createProgram([...SOURCES.values()], {
  lib: ['lib.es2023.d.ts'],
  types: [],
  strict: true,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  paths: Object.fromEntries([...SOURCES].map(([name, path]) => [name, [path]])),
});
const checker = program.getTypeChecker();

function exportsOf(entry: string): ts.Symbol[] {
  const source = program.getSourceFile(SOURCES.get(entry) ?? '');
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${entry} is no entry point`);
  return checker.getExportsOfModule(module);
}

const resolve = (symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

function typeIn(entry: string, name: string): ts.Type {
  const found = exportsOf(entry).find((symbol) => symbol.name === name);
  if (!found) throw new Error(`${entry} exports no ${name}`);
  return checker.getDeclaredTypeOfSymbol(resolve(found));
}

/** What is destructured is named by its type, and `given` is the sources' word for options. */
function parameterOf({ name, type, questionToken, initializer }: ts.ParameterDeclaration): string {
  const own = ts.isIdentifier(name) ? name.text : (type?.getText().toLowerCase() ?? 'given');
  return `${own === 'given' ? 'options' : own}${(questionToken ?? initializer) ? '?' : ''}`;
}

function describe(exported: ts.Symbol): Described {
  const { name } = exported;
  const symbol = resolve(exported);
  const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const declared = symbol.valueDeclaration;
  const parameters = declared && ts.isFunctionDeclaration(declared) && declared.parameters;
  return {
    name,
    heading: parameters ? `${name}(${parameters.map(parameterOf).join(', ')})` : name,
    summary: comment.split('\n\n')[0].replace(/\s+/g, ' '),
  };
}

/** The functions and constants of an entry point, in the order of their sources. */
export function valuesOf(entry: string): Described[] {
  const place = (symbol: ts.Symbol): string => {
    const declared = resolve(symbol).valueDeclaration;
    return `${declared?.getSourceFile().fileName} ${declared?.pos}`;
  };
  return exportsOf(entry)
    .filter((symbol) => resolve(symbol).valueDeclaration)
    .sort((one, other) => place(one).localeCompare(place(other), 'en', { numeric: true }))
    .map(describe);
}

export function fieldsOf(entry: string, type: string): Described[] {
  return typeIn(entry, type).getProperties().map(describe);
}

/** Each value of the field `key` in a union, with the fields that go with it. */
export function variantsOf(
  entry: string,
  union: string,
  key: string,
): { tag: string; fields: string[] }[] {
  const members = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);
  return members(typeIn(entry, union)).flatMap((variant) => {
    const all = variant.getProperties();
    const fields = all.map(({ name }) => name).filter((name) => name !== key);
    return all
      .filter(({ name }) => name === key)
      .flatMap((field) => members(checker.getTypeOfSymbol(field)))
      .map((type) => ({ tag: checker.typeToString(type).slice(1, -1), fields }));
  });
}
