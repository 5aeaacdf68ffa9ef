export { readCopies, type Copies, type ReadOptions } from './class';
