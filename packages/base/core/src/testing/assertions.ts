import { isGameError } from '../error';
import { isRecord, showValue } from '../json';

export function ensure(condition: boolean, rule: string): asserts condition {
  if (!condition) throw new Error(rule);
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

const sealed = new WeakSet();

/** Checks that a value is strict JSON, and freezes it so that a later write throws. */
export function seal<T>(value: T, path: string): T {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value) && !Object.is(value, -0)) return value;
  const isPlain = Array.isArray(value) || (isRecord(value) && value.constructor.name === 'Object');
  if (!isPlain) {
    const shown = Object.is(value, -0) ? '-0' : showValue(value);
    throw new Error(`${path} is not plain JSON: ${shown}`);
  }
  if (sealed.has(value)) return value;
  sealed.add(value);
  const entries = Array.isArray(value) ? value.entries() : Object.entries(value);
  for (const [key, part] of entries) seal(part, `${path}.${key}`);
  return Object.freeze(value);
}

/** Checks that `attempt` throws a `GameError` in both languages, with `code` if one is given. */
export function ensureRefused(what: string, attempt: () => unknown, code?: string): void {
  try {
    attempt();
  } catch (error) {
    ensure(isGameError(error), `${what} must throw a GameError, not ${String(error)}`);
    ensure(Boolean(error.text.fr && error.text.en), `${what} must be explained in both languages`);
    ensure(!code || error.code === code, `${what} must have code ${code}, not ${error.code}`);
    return;
  }
  throw new Error(`${what} must be refused`);
}
