export { equal, isSequence, isTuple, repr, tuple, type Program, type Value } from '@nsi/sandbox';
export * from './authoring';
export type { Case, Mistake, Trial, Verdict } from './case';
export type { Copy } from './copy';
export {
  defineExercise,
  type Context,
  type Exercise,
  type Fault,
  type Probe,
  type Task,
} from './exercise';
export { grade, type GradeOptions } from './grade';
export * from './read';
export type { CopyReport, Counterexample, Report, TaskReport } from './report';
export type { Wording } from './wording';
export * from './write';
