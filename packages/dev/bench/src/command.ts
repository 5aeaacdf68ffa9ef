import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const NSI = [
  process.execPath,
  fileURLToPath(new URL('../../../cli/bin/nsi.js', import.meta.url)),
];

const POLL_MILLISECONDS = 50;

/** Linux keeps a process's peak memory, but only while it lives. */
function peakMegabytes(pid: number | undefined): number | null {
  try {
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${String(pid)}/status`, 'utf8'));
    return kilobytes && Number(kilobytes[1]) / 1024;
  } catch {
    return null;
  }
}

/** Times a whole process, from its start to its exit. */
export async function timeCommand(
  [program, ...args]: readonly string[],
  input = '',
): Promise<{ seconds: number; megabytes: number | null; output: string }> {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  let megabytes: number | null = null;
  const poll = setInterval(
    () => (megabytes = peakMegabytes(child.pid) ?? megabytes),
    POLL_MILLISECONDS,
  ).unref();
  child.stdin.end(input);
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  clearInterval(poll);
  return { seconds: (performance.now() - start) / 1000, megabytes, output };
}
