import { availableParallelism } from 'node:os';
import { machine } from './terms';

machine.cores = availableParallelism();

export * from './portable';
