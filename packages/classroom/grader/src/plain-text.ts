/** What a terminal obeys, what reverses the text after it, and what XML forbids. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;

/** Text that can only be read: of the control characters, it keeps tabs and line ends. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(UNSAFE, '\uFFFD');
}

export function oneLine(text: string): string {
  return printable(text)
    .replace(/[\n\t]+/g, ' ')
    .trim();
}

/** JSON that is safe to print, and that parses back to the very same value. */
export function toJson(value: unknown): string {
  const escape = (found: string): string =>
    `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(UNSAFE, escape)}\n`;
}
