export type { Copies } from './class';
export { readFiles } from './files';
export { signed, signersOf, unsigned } from './signature';
