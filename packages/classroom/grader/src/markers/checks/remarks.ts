// What there may be to say of a teacher's file. problems.ts has the words.
import type { CallError } from '@nsi/sandbox';
import type { Failure, Mutant } from './outcomes';

interface Named {
  readonly name: string;
}
interface Tasks {
  readonly tasks: readonly string[];
}
interface Setting {
  readonly setting: string;
}

/** The facts that go into each remark. */
export interface Remarks {
  absent: object;
  damaged: object;
  tooBig: Named & { readonly limit: number };
  syntax: { readonly message: string };
  doctest: Named & { readonly message: string };
  error: { readonly error: CallError };
  stopped: { readonly error: CallError };
  absentModule: Named;
  timeout: object;
  memory: object;
  tooManyCalls: { readonly limit: number };
  noCheck: object;
  noTask: object;
  twoRoles: object;
  misplacedSubject: Named;
  malformed: Setting & { readonly example: string };
  unknownName: Setting & Named;
  notATask: Setting & Named;
  unknownWord: Setting & Named;
  /** With no word, it is not recursive. */
  ownBreach: Tasks & { readonly word: string };
  givenTask: Setting & Named;
  ownFailure: { readonly failure: Failure };
  chance: Named;
  unchecked: Tasks;
  noHiddenCheck: Tasks;
  noExample: Tasks;
  unobserved: Tasks;
  subjectPasses: Tasks;
  swapped: object;
  imitated: Tasks & { readonly names: readonly string[] };
  exactFloat: Tasks;
  seeded: Tasks;
  trace: Tasks;
  returnsAndChanges: Tasks;
  withheld: Named & Tasks;
  unnamedAttribute: Named;
  skipped: { readonly error: CallError };
  idleTest: Named;
  skippedTest: Named;
  ignoredTest: Named;
  unsupported: Named;
  survivor: Mutant;
}

/** `tasks` has those whose marks it would spoil. A problem with none spoils them all. */
export type Remark<Kind extends keyof Remarks = keyof Remarks> = {
  [K in Kind]: { readonly kind: K; readonly line?: number } & Partial<Tasks> & Remarks[K];
}[Kind];
