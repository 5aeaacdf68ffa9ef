import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { readPythonAssets } from '@nsi/sandbox';
import type { Packed } from './page';

export async function pack(files: Readonly<Record<string, string | Uint8Array>>): Promise<Packed> {
  const entries = Object.entries(files).map(async ([name, content]) => {
    return [name, (await promisify(gzip)(content, { level: 9 })).toString('base64')] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The installed Pyodide, so that the package need not carry a second copy. */
export async function packPython(): Promise<Packed> {
  const assets = Object.entries(await readPythonAssets());
  return pack(Object.fromEntries(assets.map(([name, bytes]) => [`python/${name}`, bytes])));
}
