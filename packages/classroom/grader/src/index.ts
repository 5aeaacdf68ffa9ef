import { availableParallelism } from 'node:os';
import { machine } from './grade';

machine.cores = availableParallelism();

export * from './portable';
export { readCopies, type ReadOptions } from './node/read-copies';
