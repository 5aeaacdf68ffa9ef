// Python's memory just after start-up. Restoring it is several times quicker than starting.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pyodideFolder, runtimeFolder, send, spawnChild } from './spawn';

export const COLD_START = new Uint8Array(0);
const DIGEST_BYTES = 32;
const BUILD_MEGABYTES = 512;
const BUILD_MILLISECONDS = 300_000;
const STALE_MILLISECONDS = 24 * 3600 * 1000;

let shared: Promise<Uint8Array> | undefined;
let builder: AbortController | undefined;
let waiting = 0;

/** The snapshot, made at most once a process. Its making stops when nobody waits for it. */
export async function getSnapshot(signal?: AbortSignal): Promise<Uint8Array> {
  signal?.throwIfAborted();
  if (!shared) {
    builder = new AbortController();
    shared = readOrBuild(builder.signal);
  }
  let abort = (): void => undefined;
  const aborted = new Promise<Uint8Array>((resolve) => (abort = () => resolve(COLD_START)));
  signal?.addEventListener('abort', abort);
  waiting++;
  const snapshot = await Promise.race([shared, aborted]);
  waiting--;
  signal?.removeEventListener('abort', abort);
  if (signal?.aborted && waiting === 0) {
    builder?.abort();
    shared = undefined;
  }
  signal?.throwIfAborted();
  return snapshot;
}

async function readOrBuild(signal: AbortSignal): Promise<Uint8Array> {
  const file = await cacheFile().catch(() => undefined);
  const cached = file && (await readFile(file).catch(() => undefined));
  if (cached && digest(cached.subarray(DIGEST_BYTES)).equals(cached.subarray(0, DIGEST_BYTES))) {
    return cached.subarray(DIGEST_BYTES);
  }
  const snapshot = await build(signal);
  if (file && snapshot.length > 0) await store(file, snapshot).catch(() => undefined);
  return snapshot;
}

const digest = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest();

/** Named after all that goes into it, so that an upgrade never meets an old snapshot. */
async function cacheFile(): Promise<string> {
  const hash = createHash('sha256').update(await readFile(join(pyodideFolder(), 'package.json')));
  for (const folder of [runtimeFolder(), join(runtimeFolder(), '../../python')]) {
    const files = await readdir(folder, { recursive: true });
    for (const file of files.filter((name) => /\.(py|js)$/.test(name)).sort()) {
      hash.update(await readFile(join(folder, file)));
    }
  }
  return join(cacheFolder(), `python-${hash.digest('hex').slice(0, 16)}.snapshot`);
}

function cacheFolder(): string {
  const { NSI_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (NSI_CACHE_DIR) return NSI_CACHE_DIR;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'nsi');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'nsi');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'nsi');
}

/** Any failure gives a cold start, which reports the cause if Python cannot start at all. */
function build(signal: AbortSignal): Promise<Uint8Array> {
  if (signal.aborted) return Promise.resolve(COLD_START);
  const child = spawnChild('snapshot', BUILD_MEGABYTES);
  const chunks: Buffer[] = [];
  const kill = (): boolean => child.kill('SIGKILL');
  const timer = setTimeout(kill, BUILD_MILLISECONDS);
  signal.addEventListener('abort', kill);
  child.pipe.on('data', (chunk: Buffer) => chunks.push(chunk));
  child.stderr?.resume();
  send(child, COLD_START);
  return new Promise((resolve) => {
    child.on('error', () => undefined);
    child.on('close', () => {
      clearTimeout(timer);
      // The child ends it with its digest, so a snapshot cut short is never kept.
      const bytes = Buffer.concat(chunks);
      const snapshot = bytes.subarray(0, -DIGEST_BYTES);
      resolve(digest(snapshot).equals(bytes.subarray(-DIGEST_BYTES)) ? snapshot : COLD_START);
    });
  });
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
