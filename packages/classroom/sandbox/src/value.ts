/** A Python value: None is `null`, a list an array, a dict a `Map` or a plain object. */
export type Value =
  | null
  | boolean
  | number
  | bigint
  | string
  | readonly Value[]
  | ReadonlySet<Value>
  | ReadonlyMap<Value, Value>
  | { readonly [key: string]: Value };

// Registered symbols, so that two installed copies of this package agree.
const TUPLE = Symbol.for('@nsi/sandbox/tuple');
const OTHER = Symbol.for('@nsi/sandbox/other');

/** An array that Python receives as a tuple. */
export function tuple<Items extends Value[]>(...items: Items): Readonly<Items> {
  return markTuple(items);
}

export function markTuple<Items extends Value[]>(items: Items): Items {
  return Object.defineProperty(items, TUPLE, { value: true });
}

/** Whether the value is a list or a tuple. */
export function isSequence(value: unknown): value is readonly Value[] {
  return Array.isArray(value);
}

/** Whether the value is a tuple, and no list. */
export function isTuple(value: unknown): boolean {
  return isSequence(value) && TUPLE in value;
}

/** Stands for what has no JavaScript form, such as a function. It equals nothing. */
export function other(text: string): Value {
  return Object.defineProperty({}, OTHER, { value: text });
}

type Parts =
  | { kind: 'list' | 'tuple' | 'set'; items: readonly Value[] }
  | { kind: 'dict'; entries: readonly (readonly [Value, Value])[] }
  | { kind: 'other'; text: string };

/** Takes a container apart, and refuses what Python has no value for. */
export function partsOf(value: unknown): Parts {
  if (isSequence(value)) return { kind: isTuple(value) ? 'tuple' : 'list', items: value };
  if (value instanceof Set) return { kind: 'set', items: [...(value as Set<Value>)] };
  if (value instanceof Map) return { kind: 'dict', entries: [...(value as Map<Value, Value>)] };
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(`Expected a value that Python can hold, got ${typeof value}.`);
  }
  if (OTHER in value) return { kind: 'other', text: String(value[OTHER]) };
  return { kind: 'dict', entries: Object.entries(value) };
}

/** The value as Python source. */
export function repr(value: Value): string {
  if (Number.isFinite(value)) return (value as number).toString();
  if (isSequence(value) && !isTuple(value)) return `[${listed(value)}]`;
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return value.toString();
  if (typeof value === 'number') return `float('${String(value).replace('Infinity', 'inf')}')`;
  const parts = partsOf(value);
  if (parts.kind === 'other') return parts.text;
  if (parts.kind === 'dict') {
    return `{${parts.entries.map(([key, item]) => `${repr(key)}: ${repr(item)}`).join(', ')}}`;
  }
  const items = listed(parts.items);
  if (parts.kind === 'set') return items === '' ? 'set()' : `{${items}}`;
  return parts.items.length === 1 ? `(${items},)` : `(${items})`;
}

function listed(sparse: readonly Value[]): string {
  const items = [...sparse];
  return (items.every(Number.isFinite) ? (items as number[]) : items.map(repr)).join(', ');
}

const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t', '\\': '\\\\', "'": "\\'" };

function quote(text: string): string {
  const escaped = text.replace(/(?! )[\\'\p{Cc}\p{Cf}\p{Cs}\p{Z}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    const unicode = code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
    return ESCAPES[character] ?? unicode;
  });
  return `'${escaped}'`;
}

/** Python's `==`, except that a list may stand for a tuple and that floats may differ by rounding. */
export function equal(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a === null || b === null || typeof a === 'string' || typeof b === 'string') return false;
  if (typeof a !== 'object' || typeof b !== 'object') {
    if (typeof a === 'object' || typeof b === 'object') return false;
    if (typeof a === 'bigint' && typeof b === 'bigint') return false;
    const [x, y] = [Number(a), Number(b)];
    if (!Number.isFinite(x - y) || (Number.isInteger(x) && Number.isInteger(y))) return x === y;
    return Math.abs(x - y) <= 1e-9 * Math.max(Math.abs(x), Math.abs(y));
  }
  if (isSequence(a) && isSequence(b)) {
    return a.length === b.length && a.every((item, index) => equal(item, b[index]));
  }
  const [left, right] = [partsOf(a), partsOf(b)];
  if (left.kind === 'set' && right.kind === 'set') return sameItems(left.items, right.items);
  return left.kind === 'dict' && right.kind === 'dict' && sameItems(left.entries, right.entries);
}

function sameItems(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && a.every((item) => b.some((match) => equal(item, match)));
}
