// Python reaches the outside only through the functions that its WebAssembly imports.
// This gate stands before them, which makes it the same fence in both hosts.

const PAGE = 2 ** 16;
const NO_ACCESS = 2;

/** Files and clocks, whose state the guest rewinds or which have none. */
const HARMLESS =
  /^(__syscall_|fd_|clock_|environ_|random_get|_try_|_maybe_|_(tzset|timegm|mktime|localtime|gmtime|mmap|munmap|msync)_js|_?emscripten_(date_now|get_now|get_heap_max|system)|_Py_|can_run_sync_js)/;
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
  private exports!: Exports;

  guard(imports: Imports): Imports {
    const env = Object.entries(imports.env).map(([name, value]): [string, unknown] => [
      name,
      typeof value === 'function' ? this.wrap(name, value as Native) : value,
    ]);
    return { ...imports, env: Object.fromEntries(env) };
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
    if (name === 'emscripten_resize_heap') return (size) => size >>> 0 <= this.cap && native(size);
    if (name === '__syscall_socket') return () => -NO_ACCESS;
    // An alarm would ring during another copy.
    if (name === '_setitimer_js') return () => 0;
    if (name === '_PyEM_TrampolineCall_JS') return this.trampoline();
    if (HARMLESS.test(name)) return native;
    return (...args) => {
      if (this.isClosed && !TAINTING.test(name)) throw new Error(`Python may not call ${name}.`);
      this.isTainted ||= this.isClosed;
      return native(...args);
    };
  }

  /** Before Node 22, each call of a builtin goes through this, and reading the table is slow. */
  private trampoline(): Native {
    const known: (Native | undefined)[] = new Array<undefined>(2 ** 15).fill(undefined);
    return (index, a, b, c) =>
      (known[index] ??= this.exports.__indirect_function_table.get(index))(a, b, c);
  }
}
