// Starts Pyodide from bytes, then talks to it through its memory alone, so that it can be rewound.
import type { loadPyodide } from 'pyodide';
import { NEW_YEAR } from './clock';
import { addFile, type FileSystem } from './disk';
import { Gate, type Exports, type Imports } from './gate';
import { importText } from './modules';
import { countTicks, type Interpreter } from './ticks';
import { suspendable } from './suspension';

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type Pyodide = Awaited<ReturnType<typeof loadPyodide>>;

/** Emscripten's module, with the little that is used here of Python's C interface. */
interface Native extends Interpreter {
  readonly HEAPU8: Uint8Array;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(increment: number): number;
  _Py_DecRef(object: number): void;
  _PyBytes_AsString(bytes: number): number;
  _PyBytes_FromStringAndSize(content: number, size: number): number;
  _PyBytes_Size(bytes: number): number;
}

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: Imports): Promise<{ instance: { exports: Exports } }>;
};

const decoder = new TextDecoder();

export class Python {
  readonly files: FileSystem;
  private readonly native: Native;
  /** The address of `_runtime.server.answer`. */
  private entry = 0;

  private constructor(
    private readonly pyodide: Pyodide,
    readonly gate: Gate,
  ) {
    this.files = (pyodide as { FS: unknown }).FS as FileSystem;
    this.native = Reflect.get(pyodide, '_module') as Native;
  }

  /** With no `snapshot` among the assets, this is a cold start. */
  static async start(
    assets: Map<string, Uint8Array>,
    sources: Readonly<Record<string, string>>,
    makesSnapshot = false,
  ): Promise<Python> {
    const gate = new Gate();
    const python = new Python(await load(assets, gate, makesSnapshot), gate);
    for (const [path, text] of Object.entries(sources)) {
      addFile(python.files, `/sandbox/${path}`, text);
    }
    python.pyodide.runPython('import sys; sys.path.append("/sandbox"); import _runtime.server');
    return python;
  }

  get size(): number {
    return this.native.HEAPU8.length;
  }

  snapshot(): Uint8Array {
    return this.pyodide.makeMemorySnapshot();
  }

  trust(modules: Readonly<Record<string, string>>): void {
    for (const [path, text] of Object.entries(modules)) {
      addFile(this.files, `/sandbox/trusted/${path}`, text);
    }
    this.pyodide.runPython('_runtime.server.prepare()');
  }

  /** Cuts Python off from JavaScript. Returns what brings its memory back to this moment. */
  seal(): () => void {
    const { native } = this;
    const addressOf = (name: string): number => this.pyodide.runPython(`id(${name})`) as number;
    const connect = addressOf('_runtime.budget.connect');
    const elapsed = this.pyodide.runPython(
      '_runtime.server.world.elapsed.buffer_info()[0]',
    ) as number;
    this.gate.clock.elapsed = () => new Float64Array(native.HEAPU8.buffer, elapsed, 1);
    this.entry = addressOf('globals().pop("_runtime").server.answer');
    this.gate.ticks = countTicks(native, connect, () => this.gate.onPrying('tracing'));
    this.gate.isClosed = true;
    const [low, high] = [native._emscripten_stack_get_end(), native._emscripten_stack_get_base()];
    const [statics, heap] = [
      native.HEAPU8.slice(0, low),
      native.HEAPU8.slice(high, native._sbrk(0)),
    ];
    // The stack lies between the two, and is empty.
    return () => {
      native.HEAPU8.fill(0, high + heap.length, native._sbrk(0));
      native.HEAPU8.set(statics);
      native.HEAPU8.set(heap, high);
    };
  }

  answer(request: Uint8Array): string {
    const line = this.bytesOf(request);
    return this.replyTo(line, this.native._PyObject_CallOneArg(this.entry, line));
  }

  /** The same, for a request during which Python may wait. */
  async answerInTime(request: Uint8Array): Promise<string> {
    const line = this.bytesOf(request);
    const call = suspendable(this.native._PyObject_CallOneArg);
    return this.replyTo(line, await call(this.entry, line));
  }

  private bytesOf(request: Uint8Array): number {
    const { native } = this;
    const line = native._PyBytes_FromStringAndSize(0, request.length);
    if (line === 0) throw new Error('Python has no memory left.');
    native.HEAPU8.set(request, native._PyBytes_AsString(line));
    return line;
  }

  private replyTo(line: number, answer: number): string {
    const { native } = this;
    if (answer === 0) throw new Error('Python gave no answer.');
    const start = native._PyBytes_AsString(answer);
    const reply = decoder.decode(
      native.HEAPU8.subarray(start, start + native._PyBytes_Size(answer)),
    );
    native._Py_DecRef(line);
    native._Py_DecRef(answer);
    return reply;
  }
}

async function load(
  assets: Map<string, Uint8Array>,
  gate: Gate,
  makesSnapshot: boolean,
): Promise<Pyodide> {
  const bytesOf = (name: string): Uint8Array => assets.get(name) ?? new Uint8Array(0);
  const textOf = (name: string): string => decoder.decode(bytesOf(name));
  const script = <Module>(name: string): Promise<Module> => importText(name, textOf(name));
  // They weigh 45 MB, and Python makes too little garbage here to bring on a collection.
  const forget = (...names: string[]): void => {
    for (const name of names) assets.delete(name);
    globalThis.gc?.();
  };
  // Pyodide fetches its library and its WebAssembly: both are answered from memory.
  Object.defineProperty(globalThis, 'fetch', {
    value: () => Promise.resolve({ ok: true, arrayBuffer: () => bytesOf('python_stdlib.zip') }),
  });
  Object.defineProperty(WebAssembly, 'instantiateStreaming', {
    async value(_: unknown, imports: Imports) {
      const made = await WebAssembly.instantiate(bytesOf('pyodide.asm.wasm'), gate.guard(imports));
      gate.attach(made.instance.exports);
      forget('pyodide.asm.wasm', 'pyodide.asm.mjs');
      return made;
    },
  });
  Object.assign(globalThis, { FinalizationRegistry: NoFinalizer });
  Date.now = () => NEW_YEAR;

  const loader = await script<{ loadPyodide: typeof loadPyodide }>('pyodide.mjs');
  const core = await script<{ default: Options['createPyodideModule'] }>('pyodide.asm.mjs');
  const ignore = (): undefined => undefined;
  const pyodide = await loader.loadPyodide({
    indexURL: 'nsi:/',
    createPyodideModule: core.default,
    lockFileContents: textOf('pyodide-lock.json'),
    jsglobals: Object.create(null) as object,
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: () => null,
    stdout: ignore,
    stderr: ignore,
    _makeSnapshot: makesSnapshot,
    _loadSnapshot: assets.get('snapshot'),
  });
  (Reflect.get(pyodide, '_api') as { config: Options }).config._loadSnapshot = undefined;
  forget(...assets.keys());
  return pyodide;
}

/** Pyodide frees Python objects when JavaScript collects its own, which is at any time. */
class NoFinalizer {
  register = (): undefined => undefined;
  unregister = (): undefined => undefined;
}
