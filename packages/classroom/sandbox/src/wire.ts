// Values as they travel to and from Python. The other side is python/_runtime/values.py.
import { isSequence, isTuple, markTuple, other, partsOf, type Value } from './value';

/** A value as JSON that trusted Python receives as that value. */
export function encode(value: Value): unknown {
  if (value === null || typeof value === 'boolean' || typeof value === 'string') return value;
  if (typeof value === 'bigint') return { $int: value.toString(16) };
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $float: String(value) };
  if (isSequence(value) && !isTuple(value)) {
    const items = [...value];
    return items.every(Number.isFinite) ? items : items.map(encode);
  }
  const parts = partsOf(value);
  if (parts.kind === 'other') throw new TypeError(`Cannot send ${parts.text} to Python.`);
  if (parts.kind === 'dict') return { $dict: parts.entries.map((entry) => entry.map(encode)) };
  return { [`$${parts.kind}`]: encode([...parts.items]) };
}

/** The value that `_runtime.values.encode` wrote as JSON. */
export function decode(json: unknown): Value {
  if (json === undefined || json === null) return null;
  if (typeof json !== 'object') return json as Value;
  if (Array.isArray(json)) return json.map(decode);
  const [[tag, content]] = Object.entries(json) as [string, unknown][];
  switch (tag) {
    case '$tuple':
      return markTuple(decode(content) as Value[]);
    case '$set':
      return new Set(decode(content) as Value[]);
    case '$dict':
      return new Map(decode(content) as [Value, Value][]);
    case '$int':
      return String(content).startsWith('-')
        ? -BigInt(String(content).slice(1))
        : BigInt(String(content));
    case '$float':
      return Number(String(content).replace('inf', 'Infinity'));
    default:
      return other(String(content));
  }
}
