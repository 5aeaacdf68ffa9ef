export { greedy, parity, perfect, random } from './strategies';
