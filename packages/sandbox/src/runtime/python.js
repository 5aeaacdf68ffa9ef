// Starts Pyodide and cuts it off from the host.
import fs from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const NO_SPACE = 51;
const NO_ACCESS = 2;

/**
 * @param {string} folder Where Pyodide is installed.
 * @param {{ snapshot: Uint8Array, makeSnapshot: boolean }} options An empty snapshot is a cold start.
 */
export async function startPython(folder, { snapshot, makeSnapshot }) {
  // The permission model refuses `process.binding`, from which Pyodide only wants these constants.
  Object.assign(process, { binding: () => ({ fs: fs.constants }) });
  const { loadPyodide } = await import(pathToFileURL(join(folder, 'pyodide.mjs')).href);
  const ignore = () => undefined;
  const pyodide = await loadPyodide({
    indexURL: folder + sep,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: () => null,
    stdout: ignore,
    stderr: ignore,
    _makeSnapshot: makeSnapshot,
    ...(snapshot.length > 0 && { _loadSnapshot: snapshot }),
  });
  install(pyodide.FS, 'library');
  if (snapshot.length === 0) {
    install(pyodide.FS, '_runtime');
    pyodide.runPython('import sys; sys.path.append("/sandbox"); import _runtime.server');
  }
  return {
    /** @returns {Uint8Array} */
    snapshot: () => pyodide.makeMemorySnapshot(),
    /** @returns {(request: string) => string} */
    seal() {
      const answer = pyodide.runPython('_runtime.server.answer');
      pyodide.unregisterJsModule('js');
      pyodide.unregisterJsModule('pyodide_js');
      closeNetwork(pyodide);
      limitFiles(pyodide.FS);
      Date.now = () => Date.UTC(2025, 0, 1);
      return answer;
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof import('pyodide').loadPyodide>>} Pyodide */

/** @param {Pyodide['FS']} FS @param {string} name */
function install(FS, name) {
  const folder = join(import.meta.dirname, '../../python', name);
  FS.mkdirTree(`/sandbox/${name}`);
  for (const file of fs.readdirSync(folder).filter((file) => file.endsWith('.py'))) {
    FS.writeFile(`/sandbox/${name}/${file}`, fs.readFileSync(join(folder, file)));
  }
}

/** Node's permission model does not cover the network. @param {Pyodide} pyodide */
function closeNetwork(pyodide) {
  for (const name of ['fetch', 'WebSocket', 'EventSource'])
    Reflect.deleteProperty(globalThis, name);
  Reflect.get(pyodide, '_module').SOCKFS.createSocket = () => {
    throw new pyodide.FS.ErrnoError(NO_ACCESS);
  };
}

/** Files live in JavaScript's memory, which the cap on Python's misses. @param {Pyodide['FS']} FS */
function limitFiles(FS) {
  let used = 0;
  /** @param {number} bytes */
  const spend = (bytes) => {
    if (used + bytes > MAX_FILE_BYTES) throw new FS.ErrnoError(NO_SPACE);
    used += Math.max(bytes, 0);
  };
  const write = Reflect.get(FS, 'write');
  const truncate = Reflect.get(FS, 'doTruncate');
  Object.assign(FS, {
    /** @param {Parameters<typeof write>} args */
    write(...args) {
      const [stream, , , length, position] = args;
      const { node, position: current } = Object(stream);
      if (FS.isFile(node.mode))
        spend(Math.max(length, (position ?? current) + length - node.usedBytes));
      return write(...args);
    },
    /** @param {unknown} stream @param {unknown} node @param {number} length */
    doTruncate(stream, node, length) {
      spend(length);
      truncate(stream, node, length);
    },
  });
}
