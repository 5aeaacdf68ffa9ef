// Python in a child process. All that the child runs comes down its pipes, so it reads no file.
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { ASSETS, type Host, type Link, type Listener, type PythonAssets } from '../host';
import { diskCache } from './cache';
import script from './child?bundle';
import { headerOf, unframe } from './frames';

const IDLE_MILLISECONDS = 60_000;
const MAX_COMPLAINT = 2000;

const pyodideFile = (name: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('pyodide/package.json')), name);

/** Reads the files that `useWorkers` takes, for a build to put in a page. */
export async function readPythonAssets(): Promise<PythonAssets> {
  const read = async (name: string): Promise<[string, Uint8Array]> => [
    name,
    await readFile(pyodideFile(name)),
  ];
  return Object.fromEntries(await Promise.all(ASSETS.map(read)));
}

/** Children that start together share one reading, which is then let go. */
let reading: Promise<PythonAssets> | undefined;

export const nodeHost: Host = {
  assets: () => (reading ??= readPythonAssets().finally(() => (reading = undefined))),
  start,
  cache: diskCache(async () => [
    process.version,
    script,
    await readFile(pyodideFile('package.json'), 'utf8'),
  ]),
};

function start(listener: Listener): Link {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const flags = [
    isStable ? '--permission' : '--experimental-permission',
    '--allow-worker',
    '--disallow-code-generation-from-strings',
    // Optimising the interpreter takes 2 s and 45 MB, which a class of 35 does not repay.
    '--liftoff-only',
    '--expose-gc',
    '--max-semi-space-size=1',
    '--no-warnings',
    '--input-type=module',
  ];
  const child = spawn(process.execPath, flags, {
    env: {},
    stdio: ['pipe', 'ignore', 'pipe', 'pipe', 'pipe'],
    windowsHide: true,
  });
  const [input, , errors, lifeline, pipe] = child.stdio as unknown as Socket[];
  let complaint = '';
  let idleTimer: NodeJS.Timeout | undefined;
  // A child that has died is noticed when it closes, not when a write fails.
  for (const stream of [input, errors, lifeline, pipe]) stream.on('error', () => undefined);
  errors.setEncoding('utf8').on('data', (text: string) => {
    complaint = (complaint + text).slice(-MAX_COMPLAINT);
  });
  pipe.on(
    'data',
    unframe((reply) => listener.onReply(reply)),
  );
  child.on('error', (error) => (complaint = error.message));
  child.on('close', () => listener.onEnd(complaint));
  input.end(script);
  const retire = (): void => {
    listener.onEnd('');
    child.kill('SIGKILL');
  };

  return {
    send({ order, files, requests }) {
      const head = Buffer.from(JSON.stringify({ order, names: files.map(([name]) => name) }));
      pipe.cork();
      for (const bytes of [head, Buffer.from(requests), ...files.map(([, content]) => content)]) {
        pipe.write(headerOf(bytes));
        pipe.write(bytes);
      }
      pipe.uncork();
    },
    setIdle(isIdle) {
      for (const handle of [child, errors, lifeline, pipe]) handle[isIdle ? 'unref' : 'ref']();
      clearTimeout(idleTimer);
      if (isIdle) idleTimer = setTimeout(retire, IDLE_MILLISECONDS).unref();
    },
    kill: () => child.kill('SIGKILL'),
  };
}
