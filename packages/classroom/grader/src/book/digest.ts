import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import type { Copy } from '../copy';

export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 32);
}

/** The same for the same work, whoever hands it in and whatever its files are called. */
export function digestOfCopy({ files, data = {} }: Copy): string {
  return digestOf([Object.values(files).sort(), Object.values(data).sort()]);
}
