const MAX = Number.MAX_SAFE_INTEGER;

export function requireInteger(name: string, value: unknown, min = -MAX, max = MAX): void {
  if (typeof value !== 'number') {
    throw new TypeError(`${name} must be an integer, got ${typeof value}.`);
  }
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be an integer from ${min} to ${max}, got ${value}.`);
  }
}

export function requireSequence(items: unknown, minLength = 0): void {
  if (typeof (items as ArrayLike<unknown> | null | undefined)?.length !== 'number') {
    throw new TypeError(`Expected an array or a string, got ${typeof items}.`);
  }
  if ((items as ArrayLike<unknown>).length < minLength) {
    throw new RangeError('Cannot choose from an empty sequence.');
  }
}
