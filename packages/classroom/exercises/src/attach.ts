import { toBase64 } from '@exodus/bytes/base64.js';

/** A text file, as an exercise's `attached` holds it. */
export const attach = (path: string, text: string): Record<string, string> => ({
  [path]: toBase64(new TextEncoder().encode(text)),
});
