import type { Case } from '../../exercise/case';
import type { Task } from '../../exercise/task';

/** A task, as the handouts show it. */
export interface Part {
  readonly task: Task;
  /** The public ones, smallest first. */
  readonly cases: readonly Case[];
  readonly parameters: readonly string[];
  readonly signature: string;
  /** Out of the assignment's `total`. */
  readonly points: number;
  readonly statement: string;
  /** As at Python's prompt. It may be empty. */
  readonly example: string;
}
