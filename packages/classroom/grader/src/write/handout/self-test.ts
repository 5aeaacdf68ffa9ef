import { pythonSelfTest } from '../../markers/checks/self-test';
import type { Assignment } from './assignment';

export function selfTestOf(assignment: Assignment): string | undefined {
  return assignment.parts.some(({ example }) => example) ? pythonSelfTest(assignment) : undefined;
}
