export { easy, hard, perfect, random } from './levels';
