/** What goes down the pipe: the length of some bytes, then the bytes. */
export const HEADER_BYTES = 4;

export function headerOf(bytes: Uint8Array): Buffer {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt32BE(bytes.length);
  return header;
}

/** Turns the chunks of a stream back into what was framed. */
export function unframe(onFrame: (bytes: Uint8Array) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let missing = 0;
  return (chunk) => {
    chunks.push(chunk);
    missing -= chunk.length;
    if (missing > 0) return;
    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (;;) {
      const end = HEADER_BYTES + (bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32BE());
      missing = end - bytes.length;
      if (missing > 0) break;
      onFrame(bytes.subarray(HEADER_BYTES, end));
      bytes = bytes.subarray(end);
    }
    chunks = bytes.length > 0 ? [bytes] : [];
  };
}
