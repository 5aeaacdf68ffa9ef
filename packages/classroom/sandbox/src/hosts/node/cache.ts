// Keeps the snapshot on the disk, after its digest, so that a damaged one is never used.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Host } from '../host';

const DIGEST_BYTES = 32;
const STALE_MILLISECONDS = 24 * 3600 * 1000;

const digest = (content: Uint8Array | string): Buffer =>
  createHash('sha256').update(content).digest();

/** A file is named after all that goes into it, so that an upgrade never meets an old one. */
export function diskCache(ingredients: () => Promise<string[]>): Host['cache'] {
  const fileOf = async (recipe: string): Promise<string> => {
    const name = digest([recipe, ...(await ingredients())].join()).toString('hex', 0, 8);
    return join(cacheFolder(), `python-${name}.snapshot`);
  };
  return {
    read: (recipe) =>
      fileOf(recipe)
        .then(load)
        .catch(() => undefined),
    write: (recipe, snapshot) =>
      fileOf(recipe)
        .then((file) => store(file, snapshot))
        .catch(() => undefined),
  };
}

function cacheFolder(): string {
  const { NSI_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (NSI_CACHE_DIR) return NSI_CACHE_DIR;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'nsi');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'nsi');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'nsi');
}

async function load(file: string): Promise<Uint8Array | undefined> {
  const bytes = await readFile(file);
  const snapshot = bytes.subarray(DIGEST_BYTES);
  return digest(snapshot).equals(bytes.subarray(0, DIGEST_BYTES)) ? snapshot : undefined;
}

/** Written aside then renamed, so that concurrent first runs never see half a file. */
async function store(file: string, snapshot: Uint8Array): Promise<void> {
  const folder = dirname(file);
  const draft = `${file}.${randomUUID()}`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, [digest(snapshot), snapshot], { mode: 0o600 });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  for (const name of await readdir(folder)) {
    if (!/^python-[0-9a-f]{16}\.snapshot/.test(name)) continue;
    const { mtimeMs } = await stat(join(folder, name));
    if (Date.now() - mtimeMs > STALE_MILLISECONDS) await rm(join(folder, name));
  }
}
