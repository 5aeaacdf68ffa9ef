export { cycle } from './cycle';
export { greedy, random } from './greedy';
