export { grounded, planner, random } from './players';
