// The server's table of methods, read from the signatures and doc comments of the sources.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { LISTED } from './games.ts';
import { fromRoot, SOURCES } from './workspace.ts';

type Table = (typeof import('*?methods'))['default'];
type Entry = Table[string][number];

/** By id, what each game and each file of the folder exports. A file adds to the game of its name. */
// A file that exports an interface `Methods` gives its members instead.
export function methodsIn(folder: string): Table {
  const files = [
    ...LISTED.map(({ id, index }) => [id, index]),
    ...readdirSync(folder).map((name) => [basename(name, '.ts'), join(folder, name)]),
  ];
  const engineFile = fromRoot('packages/base/core/src/engine.ts');
  const program = ts.createProgram([engineFile, ...files.map(([, file]) => file)], {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: Object.fromEntries([...SOURCES].map(([name, path]) => [name, [path]])),
  });
  const checker = program.getTypeChecker();

  function exportsOf(file: string): ts.Symbol[] {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return module ? checker.getExportsOfModule(module) : [];
  }

  const membersOf = (file: string, name: string): ts.Symbol[] =>
    exportsOf(file)
      .filter((symbol) => symbol.name === name)
      .flatMap((symbol) => checker.getDeclaredTypeOfSymbol(symbol).getProperties());

  // Every game's `step` is called and described alike, whatever its own source says.
  const engine = new Map(membersOf(engineFile, 'Engine').map((member) => [member.name, member]));
  const table: Record<string, Entry[]> = {};
  for (const [id, file] of files) {
    const isGame = LISTED.some(({ kind, index }) => kind === 'game' && index === file);
    const members = membersOf(file, 'Methods');
    const entries = (members.length > 0 ? members : exportsOf(file)).flatMap((symbol) =>
      entryOf((isGame ? engine.get(symbol.name) : undefined) ?? symbol, checker),
    );
    const kept = (table[id] ?? []).filter(({ name }) => !entries.some((e) => e.name === name));
    table[id] = [...kept, ...entries];
  }
  return table;
}

/** Nothing for a type, a class, a bot, or a function that takes a function. */
function entryOf(exported: ts.Symbol, checker: ts.TypeChecker): Entry[] {
  const { name, flags } = exported;
  const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (!symbol.valueDeclaration) return [];
  const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const summary = comment.split('\n\n')[0].replace(/\s+/g, ' ');
  if (/^[A-Z][A-Z_\d]*$/.test(name)) {
    return [{ name, parameters: [], required: 0, isConstant: true, draws: false, summary }];
  }

  const signature = checker.getTypeOfSymbol(symbol).getNonNullableType().getCallSignatures().at(-1);
  if (!signature) return [];
  const all = signature.getDeclaration().parameters;
  const isCallback = ({ type }: ts.ParameterDeclaration): boolean =>
    type !== undefined && checker.getTypeFromTypeNode(type).getCallSignatures().length > 0;
  if (all.some(isCallback)) return [];
  const draws = all.at(0)?.type?.getText() === 'Turtle';
  const given = all.slice(draws ? 1 : 0);
  const required = given.findLastIndex((parameter) => !isOptional(parameter)) + 1;
  return [{ name, parameters: given.map(nameOf), required, isConstant: false, draws, summary }];
}

/** Options are `options`, whatever the source calls them. What is destructured is named by its type. */
function nameOf({ name, type }: ts.ParameterDeclaration): string {
  const noun = /[A-Z][a-z]+\b/.exec(type?.getText().replace(/^(Pick|Omit)</, '') ?? '')?.[0];
  const isNamed = ts.isIdentifier(name) && noun !== 'Options';
  return isNamed ? name.text.replace(/^_/, '') : (noun ?? 'Options').toLowerCase();
}

function isOptional(parameter: ts.ParameterDeclaration): boolean {
  const { questionToken, initializer, type } = parameter;
  const isNullable = type?.getText().endsWith('| null') === true;
  return Boolean(questionToken ?? initializer) || isNullable || nameOf(parameter) === 'options';
}
