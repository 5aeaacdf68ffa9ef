import { aliases, createIconv, encodings } from 'iconv-tiny';
import { chardet } from 'jschardet';
import { LIMITS } from './limits';

export const iconv = createIconv(encodings, aliases);

/** Given every encoding to choose from, the detector takes short French texts for Cyrillic. */
const OF_EDITORS = ['utf-8', 'utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be', 'cp1252'];

/** Python's `# coding:` line, unless it is the UTF-8 or Latin-1 that Windows editors ignore. */
const CODING_LINE =
  /^(?:.*\r?\n)?#.*?coding[:=][ \t]*(?!utf|ucs|ascii|(?:latin|iso.?8859).?1\b)([\w.-]+)/i;
/** Python's names for what the web calls otherwise. */
const WEB_NAMES: Partial<Record<string, string>> = { cp936: 'gbk', cp949: 'euc-kr', cp950: 'big5' };

interface Decoder {
  decode(bytes: Uint8Array): string;
}

/** Plain ASCII counts as UTF-8, and so does what is no text at all. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', ...OF_EDITORS],
    compatNames: false,
    maxBytes: LIMITS.source,
  });
  return encoding === null || encoding === 'ascii' ? 'utf-8' : encoding;
}

/** The text of a file as editors save it, with `\n` ending its lines. */
export function decodeText(bytes: Uint8Array): string {
  const detected = encodingOf(bytes);
  const head = iconv.decode(bytes.subarray(0, 500), 'iso-8859-1');
  // The detector cannot tell one code page from another, which is what that line is for.
  const declared = detected === 'cp1252' ? CODING_LINE.exec(head)?.[1] : undefined;
  const text = decoderOf(declared ?? detected).decode(bytes);
  return text.replace(/^(?:\uFEFF|ï»¿)+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** The library has the old code pages, and the platform the Asian ones. Both refuse other names. */
function decoderOf(name: string): Decoder {
  const label = WEB_NAMES[name.toLowerCase()] ?? name.replace(/^euc[-_]?/i, 'euc-');
  for (const make of [() => iconv.getEncoding(name), () => new TextDecoder(label)]) {
    try {
      return make();
    } catch {
      continue;
    }
  }
  return iconv.getEncoding('cp1252');
}

/** French Windows writes CP850. One name is too short for the detector, which misreads a third. */
export function decodeName(bytes: Uint8Array): string {
  if (encodingOf(bytes) === 'utf-8') return iconv.decode(bytes, 'utf-8');
  const [dos, windows] = [iconv.decode(bytes, 'cp850'), iconv.decode(bytes, 'cp1252')];
  const french = (name: string): number => name.match(/[àâçéèêëîïôöùûüÇÉ]/g)?.length ?? 0;
  return french(windows) > french(dos) ? windows : dos;
}
