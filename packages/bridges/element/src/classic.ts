// What a classic script holds beside its game.
export { register } from './register';
