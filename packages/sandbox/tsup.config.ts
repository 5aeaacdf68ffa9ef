import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { recipe } from '../../tsup.config';

// The child's JavaScript and Python are shipped as they are written.
export default defineConfig({
  ...recipe,
  onSuccess: () => cp('src/runtime', 'dist/runtime', { recursive: true }),
});
