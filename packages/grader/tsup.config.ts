import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { recipe } from '../../tsup.config';

// The Python of the pupils' self-test is shipped as it is written.
export default defineConfig({
  ...recipe,
  onSuccess: () => cp('src/authoring/self-test', 'dist/self-test', { recursive: true }),
});
