// Python reaches the outside only through the functions that its WebAssembly imports.
// This gate stands before them, which makes it the same fence in both hosts.
import { Clock } from './clock';
import type { Ticks } from './ticks';
import { suspending } from './suspension';

const PAGE = 2 ** 16;
const NO_ACCESS = 2;
const FAILED = -1;
const TIME_OF_DAY = 0;
const MAX_TOLD_BYTES = 80;
const PRIED = 'nsi:pried ';
const decoder = new TextDecoder();

/** Files and clocks, whose state the guest rewinds or which have none. */
const HARMLESS =
  /^(__syscall_|fd_|clock_|environ_|random_get|_try_|_maybe_|_(tzset|timegm|mktime|localtime|gmtime|mmap|munmap|msync)_js|_?emscripten_(get_now|get_heap_max)|_Py_|can_run_sync_js)/;
/** `ctypes` and host names. They leave traces that no rewind reaches. */
const TAINTING =
  /^(ffi_|_dl(open|sym)_js|get(addr|name)info|getprotobyname|_emscripten_lookup_name)/;

type Native = (...args: number[]) => unknown;
export type Imports = Record<string, Record<string, unknown>>;

export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly __indirect_function_table: { get(index: number): Native };
}

export class Gate {
  /** The cap on Python's memory. */
  megabytes = 512;
  /** Set once Python has started. All the rest, its bridge to JavaScript above all, then ends it. */
  isClosed = false;
  isTainted = false;
  /** Hears each report of _runtime/guard.py. */
  onPrying: (report: string) => void = () => undefined;
  ticks: Ticks | undefined;
  /** What Python waits for in `posix._emscripten_debugger()`: see terminal.ts. */
  pause = (): Promise<void> => Promise.resolve();
  readonly clock = new Clock();
  private exports!: Exports;

  guard(imports: Imports): Imports {
    const env = Object.entries(imports.env).map(([name, value]): [string, unknown] => [
      name,
      typeof value === 'function' ? this.wrap(name, value as Native) : value,
    ]);
    const wasi = imports.wasi_snapshot_preview1;
    const clock_time_get = this.timeOfDay(wasi.clock_time_get as Native);
    return {
      ...imports,
      env: { ...Object.fromEntries(env), emscripten_debugger: suspending(() => this.pause()) },
      wasi_snapshot_preview1: { ...wasi, clock_time_get },
    };
  }

  attach(exports: Exports): void {
    this.exports = exports;
    // Emscripten grows ahead of need. Past the cap, a program's room would depend on earlier ones.
    const { memory } = exports;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => grow(Math.min(pages, (this.cap - memory.buffer.byteLength) / PAGE));
  }

  private get cap(): number {
    return this.megabytes * 2 ** 20;
  }

  private wrap(name: string, native: Native): Native {
    if (name === 'emscripten_resize_heap') return (size) => this.hasRoom(size) && native(size);
    if (name === '__syscall_socket') return () => -NO_ACCESS;
    // An alarm would ring during another copy.
    if (name === '_setitimer_js') return () => 0;
    if (name === '_PyEM_TrampolineCall_JS') return this.trampoline();
    if (name === '_Py_CheckEmscriptenSignals_Helper') return () => this.ticks?.poll() ?? 0;
    if (name === 'emscripten_date_now') return () => this.clock.read();
    if (name.endsWith('emscripten_system')) return (command) => this.hear(command);
    if (HARMLESS.test(name)) return native;
    return (...args) => {
      if (this.isClosed && !TAINTING.test(name)) throw new Error(`Python may not call ${name}.`);
      this.isTainted ||= this.isClosed;
      return native(...args);
    };
  }

  private hasRoom(size: number): boolean {
    if (size >>> 0 <= this.cap) return true;
    // Python goes on from an `s += s` that has no room, and would crash but for a call.
    this.ticks?.hurry();
    return false;
  }

  private timeOfDay(native: Native): Native {
    return (clock, precision, address) => {
      if (clock !== TIME_OF_DAY) return native(clock, precision, address);
      const nanoseconds = BigInt(Math.round(this.clock.read() * 1000)) * 1000n;
      new DataView(this.exports.memory.buffer).setBigUint64(address >>> 0, nanoseconds, true);
      return 0;
    };
  }

  /** No command is ever run, so C's `system` carries what _runtime/host.py tells. */
  private hear(address: number): number {
    const bytes = new Uint8Array(this.exports.memory.buffer, address >>> 0);
    const told = decoder.decode(bytes.subarray(0, Math.min(bytes.indexOf(0), MAX_TOLD_BYTES)));
    if (told.startsWith(PRIED)) this.onPrying(told.slice(PRIED.length));
    return FAILED;
  }

  /** Before Node 22, each call of a builtin goes through this, and reading the table is slow. */
  private trampoline(): Native {
    const known: (Native | undefined)[] = new Array<undefined>(2 ** 15).fill(undefined);
    return (index, a, b, c) =>
      (known[index] ??= this.exports.__indirect_function_table.get(index))(a, b, c);
  }
}
