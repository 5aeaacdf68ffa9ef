import { expect } from 'vitest';

/** For `toThrow`: a `GameError` of this code, with at least these details. Its wording is free. */
export function refusal(code: string, details: Record<string, unknown> = {}): Error {
  return expect.objectContaining({
    code,
    details: expect.objectContaining(details) as unknown,
  }) as Error;
}
