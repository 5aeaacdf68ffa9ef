export { easy, hard, medium, perfect, random } from './levels';
