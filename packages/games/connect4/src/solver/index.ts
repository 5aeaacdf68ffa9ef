export { perfect } from './perfect';
export { review, type ReviewedMove } from './review';
export { forecast, type Forecast } from './score';
export { Solver } from './solver';
