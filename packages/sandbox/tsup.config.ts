import { cpSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { recipe } from '../../tsup.config';

// The child's JavaScript and Python are shipped as they are written.
export default defineConfig({
  ...recipe,
  onSuccess: () => Promise.resolve(cpSync('src/runtime', 'dist/runtime', { recursive: true })),
});
