// What the grader needs to know of a Python text without running it. Broken code is read too.
import { parser } from '@lezer/python';

type Node = ReturnType<typeof parser.parse>['topNode'];

/** A function or a class. */
export interface Definition {
  readonly name: string;
  /** From `def` or `class` to its last line. */
  readonly source: string;
  readonly parameters: readonly string[];
  /** How many of them have a default value. */
  readonly defaults: number;
  /** Those that its body defines, such as methods. */
  readonly members: readonly Definition[];
  /** The functions and methods that its body calls, by their last name. */
  readonly calls: readonly string[];
}

const treeOf = (source: string): Node => parser.parse(source).topNode;
const textOf = (source: string, node?: Node | null): string =>
  node ? source.slice(node.from, node.to) : '';

function childrenOf(parent: Node | null): Node[] {
  const children: Node[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

function within(root: Node, ...kinds: string[]): Node[] {
  const found: Node[] = [];
  root.cursor().iterate(({ name, node }) => {
    if (kinds.includes(name)) found.push(node);
  });
  return found;
}

/** Those of the top level, in order. */
export const definitionsIn = (source: string): Definition[] => definedIn(source, treeOf(source));

function definedIn(source: string, parent: Node | null): Definition[] {
  const calleeOf = ({ firstChild }: Node): string =>
    textOf(source, firstChild?.name === 'MemberExpression' ? firstChild.lastChild : firstChild);
  return childrenOf(parent)
    .map((node) => (node.name === 'DecoratedStatement' ? (node.lastChild ?? node) : node))
    .filter(({ name }) => name === 'FunctionDefinition' || name === 'ClassDefinition')
    .map((node) => ({
      name: textOf(source, node.getChild('VariableName')),
      parameters: childrenOf(node.getChild('ParamList'))
        .filter(
          ({ name, prevSibling }) => name === 'VariableName' && prevSibling?.name !== 'AssignOp',
        )
        .map((parameter) => textOf(source, parameter)),
      source: textOf(source, node).trimEnd(),
      defaults: node.getChild('ParamList')?.getChildren('AssignOp').length ?? 0,
      members: definedIn(source, node.getChild('Body')),
      calls: within(node, 'CallExpression').map(calleeOf),
    }));
}

/** The names that the top level assigns. */
export function variablesIn(source: string): string[] {
  return treeOf(source)
    .getChildren('AssignStatement')
    .flatMap((statement) => {
      const end = statement.getChildren('AssignOp').at(-1)?.from ?? 0;
      return statement.getChildren('VariableName').filter(({ to }) => to <= end);
    })
    .map((node) => textOf(source, node));
}

/** Where `if __name__ == …` starts, if it is there. */
export function mainGuardIn(source: string): number | undefined {
  return treeOf(source)
    .getChildren('IfStatement')
    .find((node) => textOf(source, within(node, 'VariableName').at(0)) === '__name__')?.from;
}

/**
 * The modules that the code, or an example in its docstrings, may import. `from a import b` gives
 * `a` and `a.b`.
 */
export function importsIn(source: string): string[] {
  if (!source.includes('import')) return [];
  return within(treeOf(source), 'ImportStatement', 'String').flatMap((node) => {
    const text = textOf(source, node);
    if (node.name !== 'String') return modulesOf(source, node);
    return text.includes('\n') ? importsShownIn(text.slice(text.indexOf('\n'))) : [];
  });
}

/** The same, for a text of which only some lines are code. */
export function importsShownIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace('>>> ', '').trim())
    .filter((line) => line.startsWith('import ') || line.startsWith('from '))
    .flatMap(importsIn);
}

function modulesOf(source: string, statement: Node): string[] {
  const modules: string[] = [];
  let [from, path]: string[][] = [[], []];
  for (const node of within(statement, 'import', ',', 'VariableName')) {
    if (node.name === 'import') from = path;
    else if (node.name === ',') path = from;
    else if (node.prevSibling?.name !== 'as') {
      path = [...path, textOf(source, node)];
      modules.push(path.join('.'));
    }
  }
  return modules;
}
