export type { Bookmark } from './bookmark';
export { privateRandom, Random } from './random';
export type { RandomSource } from './random-source';
export { isSeed, parseSeed, randomSeed, type Seed } from './seed';
