// The process that holds one copy. Plain JavaScript, so that it runs as it is from src and dist.
// Each message from the parent is a length, then JSON requests, one a line. Each gets a line back.
import { Buffer } from 'node:buffer';
import fs from 'node:fs';
import { URL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { startPython } from './python.js';

// Not standard input and output, which Node makes non-blocking as soon as anything touches them.
const PIPE = 4;
const [pyodideFolder = '', mode = ''] = process.argv.slice(2);

new Worker(new URL('watchdog.js', import.meta.url), { execArgv: [] });

/** @param {Uint8Array} bytes */
function write(bytes) {
  for (let done = 0; done < bytes.length;) done += fs.writeSync(PIPE, bytes, done);
}

/** @param {number} size */
function read(size) {
  const bytes = Buffer.allocUnsafeSlow(size);
  for (let done = 0; done < size;) {
    const count = fs.readSync(PIPE, bytes, done, size - done, null);
    if (count === 0) process.kill(process.pid, 'SIGKILL');
    done += count;
  }
  return bytes;
}

const readMessage = () => read(read(4).readUInt32BE());

try {
  const snapshot = readMessage();
  const python = await startPython(pyodideFolder, { snapshot, makeSnapshot: mode === 'snapshot' });
  if (mode === 'snapshot') {
    const { createHash } = await import('node:crypto');
    const made = python.snapshot();
    write(made);
    write(createHash('sha256').update(made).digest());
  } else {
    const answer = python.seal();
    write(Buffer.from('{}\n'));
    for (;;) {
      for (const request of readMessage().toString().split('\n')) {
        const reply = answer(request);
        write(Buffer.from(`${reply}\n`));
        if (reply.startsWith('{"last"')) break;
      }
    }
  }
} catch (error) {
  fs.writeSync(2, String(error));
}
// An ordinary exit would wait for the watchdog.
process.kill(process.pid, 'SIGKILL');
