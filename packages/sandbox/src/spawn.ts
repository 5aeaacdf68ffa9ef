import { spawn, type ChildProcess } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';

/** A child, with the pipe that carries requests and replies. */
export type Child = ChildProcess & { readonly pipe: Duplex };

const PAGES_PER_MEGABYTE = 16;

/** The child's own code: the same folder sits beside the sources and beside the build. */
export const runtimeFolder = (): string =>
  realpathSync(fileURLToPath(new URL('runtime', import.meta.url)));

export const pyodideFolder = (): string =>
  dirname(realpathSync(createRequire(import.meta.url).resolve('pyodide/package.json')));

/** Starts a Node process that may read Pyodide and the runtime, and nothing else. */
export function spawnChild(mode: 'serve' | 'snapshot', megabytes: number): Child {
  const [runtime, pyodide] = [runtimeFolder(), pyodideFolder()];
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const flags = [
    isStable ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${join(runtime, '*')}`,
    `--allow-fs-read=${join(runtime, '../../python', '*')}`,
    `--allow-fs-read=${join(pyodide, '*')}`,
    '--allow-worker',
    '--disallow-code-generation-from-strings',
    `--wasm-max-mem-pages=${megabytes * PAGES_PER_MEGABYTE}`,
    // A copy's life is too short to repay optimising the interpreter.
    '--liftoff-only',
    '--no-warnings',
  ];
  const child = spawn(process.execPath, [...flags, join(runtime, 'child.js'), pyodide, mode], {
    env: {},
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    windowsHide: true,
  });
  // A child that has died is noticed when it closes, not when a write fails.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  return Object.assign(child, { pipe: child.stdio[4] as Duplex });
}

export function send(child: Child, message: Uint8Array): void {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(message.length);
  child.pipe.cork();
  child.pipe.write(length);
  child.pipe.write(message);
  child.pipe.uncork();
}
