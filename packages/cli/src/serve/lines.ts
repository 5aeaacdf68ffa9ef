export const MAX_LINE_MEGABYTES = 64;

const NEWLINE = 0x0a;

/** Each line, trimmed, or null for one past the limit: `readline` would keep all of it. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const isTooLong = (): boolean => size > MAX_LINE_MEGABYTES * 2 ** 20;

  function add(part: Buffer): void {
    size += part.length;
    if (!isTooLong()) parts.push(part);
  }

  function take(): string | null {
    const line = isTooLong() ? null : Buffer.concat(parts).toString().trim();
    [parts, size] = [[], 0];
    return line;
  }

  for await (let chunk of input) {
    for (let end; (end = chunk.indexOf(NEWLINE)) !== -1; chunk = chunk.subarray(end + 1)) {
      add(chunk.subarray(0, end));
      yield take();
    }
    add(chunk);
  }
  yield take();
}
