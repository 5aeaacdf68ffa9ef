import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const POLL_MILLISECONDS = 20;
const TICKS_PER_SECOND = 100;
const PAGES_PER_MEGABYTE = 256;

function readProcess(pid: number, file: string): number[] {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8').trim().split(' ').map(Number);
  } catch {
    return [];
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/**
 * The CPU time and peak memory of a command and its children, on Linux. They are watched as they
 * run, since the system charges nobody for a child that is still warm when its parent ends.
 */
export async function watch(
  args: string[],
): Promise<{ seconds: number; megabytes: number; output: string }> {
  const command = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const pid = command.pid ?? 0;
  let [ticks, pages] = [0, 0];
  const poll = setInterval(() => {
    const family = [pid, ...readProcess(pid, `task/${pid}/children`).filter(Boolean)];
    // Its own time, then that of the children that it has seen end.
    ticks = Math.max(ticks, sum(family.flatMap((one) => readProcess(one, 'stat').slice(13, 17))));
    pages = Math.max(pages, sum(family.flatMap((one) => readProcess(one, 'statm').slice(1, 2))));
  }, POLL_MILLISECONDS);
  const [output, errors] = await Promise.all([
    text(command.stdout),
    text(command.stderr),
    once(command, 'close'),
  ]);
  clearInterval(poll);
  if (command.exitCode !== 0) throw new Error(`${args[0]} failed:\n${errors}`);
  return { seconds: ticks / TICKS_PER_SECOND, megabytes: pages / PAGES_PER_MEGABYTE, output };
}
