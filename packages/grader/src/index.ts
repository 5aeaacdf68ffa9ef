export * from './portable';
export { readCopies, type ReadOptions } from './node/read-copies';
