import { aliases, createIconv, encodings } from 'iconv-tiny';
import { chardet } from 'jschardet';
import { LIMITS } from './limits';

export const iconv = createIconv(encodings, aliases);

/** Given every encoding to choose from, the detector takes short French texts for Cyrillic. */
const OF_EDITORS = ['utf-8', 'utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be', 'cp1252'];
/** French Windows names the files of a zip in CP850. */
export const OF_NAMES = ['utf-8', 'cp850', 'cp1252'];

/** Python's `# coding:` line, when it names another code page than Western Windows'. */
const CODING_LINE =
  /^(?:.*\r?\n)?#.*?coding[:=][ \t]*(cp(?:437|85[0257]|86[0-6])|(?:cp|windows-)125[0-8]|iso[-_]?8859[-_](?:[2-9]|1[03-6])|latin[2-9]|mac[-_]?roman|macintosh|koi8[-_][ru])\b/i;

/** Plain ASCII counts as UTF-8, and so does what is no text at all. */
export function encodingOf(bytes: Uint8Array, candidates: readonly string[] = OF_EDITORS): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', ...candidates],
    compatNames: false,
    maxBytes: LIMITS.source,
  });
  return encoding === null || encoding === 'ascii' ? 'utf-8' : encoding;
}

/** The text of a file as editors save it, with `\n` ending its lines. */
export function decodeText(bytes: Uint8Array): string {
  const declared = CODING_LINE.exec(asLatin1(bytes.subarray(0, 500)))?.slice(1) ?? [];
  const text = iconv.decode(bytes, encodingOf(bytes, [...OF_EDITORS, ...declared]));
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** One character for each byte. */
export function asLatin1(bytes: Uint8Array): string {
  return iconv.decode(bytes, 'iso-8859-1');
}
