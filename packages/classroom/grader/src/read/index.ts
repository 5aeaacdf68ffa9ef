export type { Copies } from './class';
export { readFiles } from './files';
