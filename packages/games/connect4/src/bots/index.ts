export { easy, hard, medium, random } from './levels';
