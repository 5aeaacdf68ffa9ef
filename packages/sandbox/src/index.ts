export type { Call, CallError, Outcome } from './call';
export type { Program, ProgramFunction } from './program';
export { Sandbox, type Limits, type SandboxOptions } from './sandbox';
export { equal, isSequence, isTuple, repr, tuple, type Value } from './value';
