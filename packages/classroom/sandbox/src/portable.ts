export type { Call, CallError, Outcome, RunOutcome } from './call';
export { encodeCall } from './call';
export type { PythonAssets, Trusted } from './hosts/host';
export { useWorkers } from './hosts/worker/host';
export type { Limits, SandboxOptions } from './options';
export type { Choices, Guess, Program, ProgramFunction } from './program';
export { Sandbox } from './sandbox';
export { equal, isSequence, isTuple, repr, tuple, type Value } from './value';
export { decode as decodeValue, encode as encodeValue } from './wire';
