// Cases and their checks, written as Python.
import { isSequence, isTuple, repr, tuple, type Value } from '@nsi/sandbox';
import type { Case } from '../../exercise/case';

const SHORT = 40;

/** How a function is called: its name, and names for its arguments. */
export interface Signature {
  readonly name: string;
  readonly parameters: readonly string[];
}

/** A grid is written a row to a line. */
function literal(value: Value): string {
  const text = repr(value);
  const isRow = (row: Value): boolean => isSequence(row) && !isTuple(row);
  if (text.length <= SHORT || !isRow(value) || !isSequence(value) || !value.every(isRow))
    return text;
  return `[\n${value.map((row) => `    ${repr(row)},\n`).join('')}]`;
}

const mentions = (source: string, name: string): number =>
  source.split(/[^\p{L}\d_]+/u).filter((word) => word === name).length;

/** The call, and the assignments that give a name to its long or checked arguments. */
export function callSource(
  { name, parameters }: Signature,
  args: readonly Value[],
  check = '',
): { assignments: string[]; call: string } {
  const assignments: string[] = [];
  const written = args.map((value, index) => {
    const parameter = parameters[index];
    if (repr(value).length <= SHORT && mentions(check, parameter) === 0) return repr(value);
    assignments.push(`${parameter} = ${literal(value)}`);
    return parameter;
  });
  return { assignments, call: `${name}(${written.join(', ')})` };
}

export interface AssertionParts {
  readonly example: Case;
  /** A condition on `resultat`, `precedent` and the parameters. */
  readonly check: string;
  readonly before?: readonly Case[];
  /** Keeps the arguments out of the globals, where they would hide a global read by mistake. */
  readonly isolate?: boolean;
}

/** Python that runs a case and ends in an `assert`. */
export function assertionSource(signature: Signature, parts: AssertionParts): string {
  const { example, check, before = [] } = parts;
  const lines: string[] = [];
  for (const earlier of before) {
    const { assignments, call } = callSource(signature, earlier.args);
    const kept = mentions(check, 'precedent') > 0 ? 'precedent = ' : '';
    lines.push(earlier.setup ?? '', ...assignments, kept + call);
  }
  const { assignments, call } = callSource(signature, example.args, check);
  lines.push(example.setup ?? '', ...assignments);
  if (example.raises && check === '') {
    const caught = example.raises.length > 1 ? `(${example.raises.join(', ')})` : example.raises[0];
    lines.push('erreur = False', 'try:', `    ${call}`, `except ${caught}:`, '    erreur = True');
    lines.push('assert erreur');
  } else if (mentions(check, 'resultat') === 1 && /^resultat\b/.test(check)) {
    lines.push(`assert ${call}${check.slice('resultat'.length)}`);
  } else {
    lines.push(mentions(check, 'resultat') > 0 ? `resultat = ${call}` : call, `assert ${check}`);
  }
  const source = lines
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
  if (!parts.isolate || example.setup) return source;
  return `def test():\n${source.replace(/^/gm, '    ')}\ntest()`;
}

/** The condition that `subject` equals `expected`, in the lists or tuples that the pupil chose. */
export function equality(subject: string, expected: Value, got: Value): string {
  if (expected === null) return `${subject} is None`;
  if (typeof expected === 'number' && Number.isFinite(expected) && !Number.isInteger(expected)) {
    const margin =
      Math.abs(expected) < 1e-3 ? (1e-9 * Math.abs(expected)).toExponential(0) : '1e-9';
    return `${subject} is not None and abs(${subject} - ${repr(expected)}) < ${margin}`;
  }
  return `${subject} == ${literal(shapedLike(expected, got))}`;
}

export function shapedLike(value: Value, model: Value): Value {
  if (!isSequence(value) || !isSequence(model)) return value;
  const items = value.map((item, index) => shapedLike(item, model[index] ?? model[0] ?? null));
  return isTuple(model) ? tuple(...items) : items;
}
