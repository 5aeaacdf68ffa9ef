export { entropy, expectedSize, knuth, mostParts, random, simple } from './strategies';
