// All that needs no disk: what a browser gets.
export { equal, isSequence, isTuple, repr, tuple, type Program, type Value } from '@nsi/sandbox';
export * from './write/handout';
export { adaptExercise, type Adaptation } from './exercise/adapt';
export type { Case, Mistake, Trial, Verdict } from './exercise/case';
export type { Copy } from './copy';
export {
  defineExercise,
  type Context,
  type Exercise,
  type Fault,
  type Probe,
  type PythonSource,
  type Task,
} from './exercise/exercise';
export type {
  Audit,
  Check,
  CheckOptions,
  Evidence,
  Finding,
  Marker,
  Marking,
  Sitting,
} from './exercise/marker';
export { grade } from './grade';
export type { GradeOptions } from './mark/options';
export { createBook, resumeBook, type BookOptions } from './open-book';
export { reviseBook, taskNames, type Revision } from './revise-book';
export * from './markers/checks';
export { definitionsIn, importsIn } from './python/syntax';
export * from './read';
export type { CopyReport, Counterexample, Report, Tally, TaskReport } from './report';
export { text, type Wording } from './wording';
export * from './write';
export * from './book';
