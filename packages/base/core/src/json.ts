/** Whether a value is an object with named fields, rather than an array or null. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Whether a value is an integer from `min` to `max`, both included. */
export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** A copy that its giver can no longer change. `structuredClone` would throw on a Vue proxy. */
export function copyJson<T>(value: T): T {
  if (typeof value === 'object' && value !== null) return JSON.parse(JSON.stringify(value)) as T;
  return value === 0 ? (0 as T) : value; // JSON has no -0
}

/** The one of `values` that `given` spells, whatever its letter case; else `given` itself. */
export function ignoringCase(values: readonly unknown[], given: unknown): unknown {
  const spell = (value: unknown): string => showValue(value, Infinity).toLowerCase();
  const spelling = spell(given);
  return values.find((value) => spell(value) === spelling) ?? given;
}

/** Any value, for an error message: short, on one line, and `"3"` never looks like `3`. */
export function showValue(value: unknown, maxLength = 60): string {
  const text = stringify(value);
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}

function stringify(value: unknown): string {
  if (typeof value === 'function') return '[function]';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'number' || typeof value === 'symbol') return String(value);
  if (value === undefined) return 'undefined';
  try {
    return JSON.stringify(value);
  } catch {
    return '[object]'; // circular, or nested too deep
  }
}

/** A deep copy, many times cheaper than `copyJson`. What is not plain data is shared as it is. */
export function copyData<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return copyList(value) as T;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyData(copy[key]);
  }
  return copy as T;
}

function copyList(list: readonly unknown[]): unknown[] {
  const copy = [...list];
  for (let index = 0; index < copy.length; index++) {
    const item = copy[index];
    if (typeof item === 'object' && item !== null) copy[index] = copyData(item);
  }
  return copy;
}

/** Whether two values are the same JSON, in whatever order their fields come. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one)) {
    if (!Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, index) => isSameData(item, other[index]));
  }
  if (typeof one !== 'object' || !isRecord(one) || !isRecord(other)) return false;
  const keys = Object.keys(one);
  if (keys.length !== Object.keys(other).length) return false;
  return keys.every((key) => isSameData(one[key], other[key]));
}
