export type { Copies } from './class';
export { readFiles, type GivenFile } from './files';
