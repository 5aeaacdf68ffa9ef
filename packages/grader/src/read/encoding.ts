import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const MARKS = {
  'utf-32le': 'fffe0000',
  'utf-32be': '0000feff',
  'utf-16le': 'fffe',
  'utf-16be': 'feff',
};

/** UTF-16 or UTF-32, by its byte order mark or by the zeros between its ASCII letters. */
export function wideEncoding(bytes: Buffer): keyof typeof MARKS | undefined {
  const start = bytes.toString('hex', 0, 4);
  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark));
  if (marked) return marked[0] as keyof typeof MARKS;
  const sample = bytes.subarray(0, 2000);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) <= sample.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Text in any encoding that editors write, with `\n` ending its lines. */
export function decodeText(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  const text = wide ? iconv.decode(bytes, wide) : decodeNarrow(bytes);
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

/** Line by line, since a file that went through two editors may mix their encodings. */
function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const raw = bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
  const legacy = declaredEncoding(raw) ?? 'windows-1252';
  return raw.replace(/[^\r\n]+/g, (text) => {
    const line = Buffer.from(text, 'latin1');
    return isUtf8(line) ? line.toString() : iconv.decode(line, legacy);
  });
}

/** Python's `# coding:` line, unless it is the UTF-8 or Latin-1 that Windows editors ignore. */
function declaredEncoding(raw: string): string | undefined {
  const name = /^(?:.*\r?\n)?#.*?coding[:=][ \t]*([\w.-]+)/.exec(raw.slice(0, 500))?.[1] ?? '';
  const isHabit = /^(utf|ucs|ascii|latin.?1$|iso.?8859.1$)/i.test(name);
  return !isHabit && iconv.encodingExists(name) ? name : undefined;
}

/** A file name, composed. French Windows writes CP850, which has CP437's letters and more. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().normalize();
  const [dos, windows] = [iconv.decode(bytes, 'cp850'), iconv.decode(bytes, 'windows-1252')];
  const french = (name: string): number => name.match(/[àâçéèêëîïôöùûüÇÉ]/g)?.length ?? 0;
  return french(windows) > french(dos) ? windows : dos;
}
