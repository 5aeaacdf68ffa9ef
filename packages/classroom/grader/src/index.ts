import { availableParallelism } from 'node:os';
import { machine } from './grade';

machine.cores = availableParallelism();

export * from './portable';
export { readCopies } from './node/read-copies';
