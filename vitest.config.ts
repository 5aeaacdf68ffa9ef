export { default } from './packages/dev/build/src/vitest.config.ts';
