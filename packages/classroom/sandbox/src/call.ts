import type { Drawing } from '@nsi/turtle';
import { drawingOf } from './drawing';
import type { Value } from './value';
import { decode, encode } from './wire';

/** One call of one of the program's functions. */
export interface Call {
  /** One of the names given to `Sandbox.open`. */
  readonly name: string;
  readonly args?: readonly Value[];
  /** Python to run in the function's file in place of the call. Its last expression is the result. */
  readonly source?: string;
  /**
   * Python run first, apart from the program. During the call, every file sees the names that it
   * binds, except those that start with `_`. So it can set globals and replace functions.
   */
  readonly setup?: string;
  /** Functions that stand for the program's. Their source also sees all that `setup` binds. */
  readonly helpers?: { readonly names: readonly string[]; readonly source: string };
  /** Python run last, after `setup`, with `resultat` and `fonction`. It ends in an expression. */
  readonly inspect?: string;
  /** The seed of Python's `random`: 0 by default. */
  readonly seed?: number;
  readonly steps?: number;
  /** Keeps the program's variables as the previous call left them. */
  readonly keepState?: boolean;
}

/** What came of a call. */
export interface Outcome {
  /** Null after an error. */
  readonly result: Value;
  /** The result as Python prints it, cut if long. */
  readonly repr: string;
  /** The arguments as the call left them. */
  readonly args: readonly Value[];
  /** The first 20,000 characters printed. */
  readonly output: string;
  /** The value of the call's `inspect`; null if there is none or it raised. */
  readonly inspected: Value;
  /** Whether the program's variables now differ from what loading left. */
  readonly changedState: boolean;
  /** What the call used that is make-believe here: `input`, or a library such as `tkinter`. */
  readonly simulated: readonly string[];
  /** What the call drew with `turtle`, if anything, unless it ran out of steps. */
  readonly drawing?: Drawing;
  readonly error?: CallError;
}

/** Why a call did not return. */
export interface CallError {
  /** `killed` (by the wall clock) and `crashed` end Python, and may depend on the machine. */
  readonly kind: 'exception' | 'syntax' | 'timeout' | 'memory' | 'killed' | 'crashed';
  /** The exception's class, such as `IndexError`. */
  readonly type: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** Set when the call's own `setup` or `helpers` raised it, before the program was called. */
  readonly origin?: 'setup' | 'helpers';
  /** The name among the call's `helpers` of the one that raised it, on the program's arguments. */
  readonly helper?: string;
}

/** How to run a trusted function. Steps and seconds default to the sandbox's limits. */
export interface RunOptions extends Pick<Call, 'seed' | 'steps' | 'keepState'> {
  readonly seconds?: number;
}

/** What came of a trusted function. */
export interface RunOutcome {
  /** What it returned, through JSON. Null after an error. */
  readonly value: unknown;
  readonly error?: CallError;
}

const encoded = new WeakMap<Call, string>();

/**
 * The call as text: calls that have the same text have the same outcome. The text is kept, for all
 * the programs that are given this object, so neither it nor its arguments may change from now on.
 */
export function encodeCall(call: Call): string {
  let request = encoded.get(call);
  if (request === undefined) encoded.set(call, (request = textOf(call)));
  return request;
}

export const requestOf = (call: Call): string => encoded.get(call) ?? textOf(call);

function textOf(call: Call): string {
  const { name, source, setup, helpers, inspect, seed, keepState, steps } = call;
  const args = encode(call.args ?? []);
  return JSON.stringify({ name, args, source, setup, helpers, inspect, seed, keepState, steps });
}

const KINDS = ['exception', 'syntax', 'timeout', 'memory', 'killed', 'crashed'] as const;
const text = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Reads a reply field by field, since the process that wrote it also ran the pupil's code. */
export function outcomeOf(call: Call, reply: Record<string, unknown>): Outcome {
  const args = call.args ?? [];
  const { args: after, simulated, drawing, error } = reply;
  return {
    result: error ? null : decode(reply.result),
    repr: text(reply.repr),
    args: Array.isArray(after) ? args.map((_, index) => decode(after[index])) : args,
    output: text(reply.output),
    inspected: decode(reply.inspected),
    changedState: reply.changedState === true,
    simulated: Array.isArray(simulated) ? simulated.map(text) : [],
    ...(drawing ? { drawing: drawingOf(drawing) } : {}),
    ...(error ? { error: errorOf(error as Record<string, unknown>) } : {}),
  };
}

export function runOutcomeOf({ value, error }: Record<string, unknown>): RunOutcome {
  return error ? { value: null, error: errorOf(error as Record<string, unknown>) } : { value };
}

function errorOf(error: Record<string, unknown>): CallError {
  const { kind, type, message, file, line, origin, helper } = error;
  return {
    kind: KINDS.find((known) => known === kind) ?? 'crashed',
    type: text(type),
    message: text(message),
    ...(typeof line === 'number' && { file: text(file), line }),
    ...((origin === 'setup' || origin === 'helpers') && { origin }),
    ...(typeof helper === 'string' && { helper }),
  };
}
