// A thread that ends the child when its parent goes, even if Python is stuck in a loop.
// The parent never writes to descriptor 3, so reading it returns only when the parent is gone.
import { readSync } from 'node:fs';

try {
  readSync(3, new Uint8Array(1));
} finally {
  process.kill(process.pid, 'SIGKILL');
}
