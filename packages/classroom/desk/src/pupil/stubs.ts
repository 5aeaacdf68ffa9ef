// What a later Run's starter has that her work lacks.
import { pythonLanguage } from '@codemirror/lang-python';
import type { Copy } from '@nsi/grader';

type Files = Copy['files'];
type Node = ReturnType<typeof pythonLanguage.parser.parse>['topNode'];

/** A function, class, method, constant or import. */
interface Part {
  /** A method's has its class: `Pile.empiler`. */
  readonly name: string;
  readonly parent?: string;
  readonly file: string;
  /** Whole lines, from the comments just above it. */
  readonly text: string;
  readonly margin: string;
  readonly end: number;
  readonly isDefinition: boolean;
}

function partsIn(file: string, source: string, holder: Node | null, parent?: string): Part[] {
  const parts: Part[] = [];
  for (let whole = holder?.firstChild; whole; whole = whole.nextSibling) {
    const node = whole.name === 'DecoratedStatement' ? (whole.lastChild ?? whole) : whole;
    const code = source.slice(node.from, node.to).trimEnd();
    const own = /^(?:def |class |(?=[A-Z][A-Z\d_]* *[=:]))\s*([\p{L}\d_]+)/u.exec(code)?.[1];
    const name =
      node.name === 'ImportStatement' ? code : own && (parent ? `${parent}.${own}` : own);
    if (!name) continue;
    const above = source.slice(0, whole.from).split('\n');
    const margin = above.pop() ?? '';
    const comments = above.slice(above.findLastIndex((line) => !/^\s*#/.test(line)) + 1);
    const end = `${source}\n`.indexOf('\n', node.from + code.length);
    const text = [...comments, margin + source.slice(whole.from, end)].join('\n');
    parts.push({
      name,
      parent,
      file,
      text,
      margin,
      end,
      isDefinition: node.name.endsWith('Definition'),
    });
    if (node.name === 'ClassDefinition')
      parts.push(...partsIn(file, source, node.getChild('Body'), name));
  }
  return parts;
}

const partsOf = (files: Files): Part[] =>
  Object.entries(files).flatMap(([file, source]) =>
    partsIn(file, source, pythonLanguage.parser.parse(source).topNode),
  );

export const namesIn = (files: Files): string[] => partsOf(files).map(({ name }) => name);

/** Her files, with each part of the starter that is neither there nor `seen` before, and removed. */
export function withStubs(
  files: Files,
  starter: Files,
  seen: readonly string[] = [],
): { files: Files; added: string[] } {
  const added: string[] = [];
  let hers = partsOf(files);
  for (const stub of partsOf(starter)) {
    if (seen.includes(stub.name) || hers.some(({ name }) => name === stub.name)) continue;
    const home = hers.find(({ name }) => name === stub.parent);
    if (stub.parent && !home) continue;
    const file = home?.file ?? (stub.file in files ? stub.file : Object.keys(files)[0]);
    // After her last definition, and so before the program that calls it.
    const last = hers.findLast(
      (one) =>
        one.file === file &&
        one.parent === stub.parent &&
        (one.isDefinition || added.includes(one.name)),
    );
    const source = files[file];
    const at = (last ?? home)?.end ?? source.trimEnd().length;
    const margin = last?.margin ?? stub.margin;
    const text = stub.text.replace(new RegExp(`^${stub.margin}`, 'gm'), margin);
    const gap = home ? '\n\n' : '\n\n\n';
    files = { ...files, [file]: source.slice(0, at) + gap + text + source.slice(at) };
    hers = partsOf(files);
    added.push(stub.name);
  }
  return { files, added };
}
