#!/usr/bin/env node
// Builds the package of the current folder. `--no-types` skips the declarations, the slow part.
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';

await build({
  config: fileURLToPath(new URL('src/tsup.config.ts', import.meta.url)),
  silent: true,
  ...(process.argv.includes('--no-types') && { dts: false }),
});
