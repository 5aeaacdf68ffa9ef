import { aliases, createIconv, encodings } from 'iconv-tiny';
import { chardet } from 'jschardet';
import { LIMITS } from './limits';

export const iconv = createIconv(encodings, aliases);

const UNICODE = ['utf-8', 'utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be'];

/** Unicode, or else one code page: given several, the detector misreads short French texts. */
export function encodingOf(bytes: Uint8Array, codePage = 'cp1252'): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', ...UNICODE, codePage],
    noMatchEncoding: codePage,
    compatNames: false,
    maxBytes: LIMITS.source,
  });
  return encoding === null || encoding === 'ascii' ? 'utf-8' : encoding;
}

/** The text of a file as editors save it, with `\n` ending its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  return text.replace(/^(?:\uFEFF|ï»¿)+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** French Windows writes the names in a zip in CP850. */
export function decodeName(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes, 'cp850'));
}
