export { checkExercise, type Check, type CheckOptions } from './check';
export { handoutFiles } from './handout';
export type { HandoutOptions } from './outline';
export { formatStatement } from './statement';
