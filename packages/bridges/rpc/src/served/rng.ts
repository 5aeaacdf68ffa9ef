// Python's own `random` draws the same numbers, and a fresh seed would not replay.
export { isSeed, parseSeed } from '@nsi/rng';
