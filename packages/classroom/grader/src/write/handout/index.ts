export { checkExercise } from './check';
export { handoutFiles } from './handout';
export type { HandoutOptions } from './assignment';
export { withoutSelfTest } from '../../read/pasted-test';
export { formatStatement } from './statement';
