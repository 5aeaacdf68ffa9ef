// Python ticks at each turn of a loop and at each call, and polls the host for a signal at every so
// many ticks. The polls are counted here, and _runtime/budget.py says which one gets the signal.

const SIGNAL = 63;
/** Python winds its clock to this just before it polls for a tick. Its C also polls at will. */
const WOUND = 50;
/** Only a program that has taken the signal for itself leaves so many unanswered. */
const MAX_UNANSWERED = 10_000;
const WRITABLE = 0x200;

/** What is used here of Emscripten's module. */
export interface Interpreter {
  readonly HEAP32: Int32Array;
  readonly __Py_emscripten_signal_clock: number;
  readonly _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  _PyLong_AsLong(integer: number): number;
  _PyMemoryView_FromMemory(address: number, size: number, flags: number): number;
  readonly _PyObject_CallOneArg: (callable: number, argument: number) => number;
}

export interface Ticks {
  /** Answers Python's poll. */
  poll(): number;
  /** Brings the signal forward to the next tick. */
  hurry(): void;
}

/** Starts the ticks, given the address of `budget.connect`. */
export function countTicks(python: Interpreter, connect: number, onDeaf: () => void): Ticks {
  const view = python._PyMemoryView_FromMemory(python.__Py_emscripten_signal_clock, 4, WRITABLE);
  const clock = python.__Py_emscripten_signal_clock >> 2;
  const polls = python._PyLong_AsLong(python._PyObject_CallOneArg(connect, view)) >> 2;
  python.HEAP32[python._Py_EMSCRIPTEN_SIGNAL_HANDLING >> 2] = 1;
  return {
    poll() {
      const words = python.HEAP32;
      if (words[clock] !== WOUND) return 0;
      words[clock]--;
      const awaited = words[polls]--;
      if (awaited === -MAX_UNANSWERED) onDeaf();
      return awaited > 0 ? 0 : SIGNAL;
    },
    hurry() {
      python.HEAP32[clock] = 0;
      python.HEAP32[polls] = Math.min(python.HEAP32[polls], 0);
    },
  };
}
