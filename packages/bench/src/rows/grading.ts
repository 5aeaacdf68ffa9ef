import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { NSI } from '../command';
import type { Row, Sample } from '../row';

const COPIES = 35;
const SAMPLES = fileURLToPath(new URL('../../exercises/fixtures/connect4', import.meta.url));
const CINEMA = fileURLToPath(
  new URL('../../grader/fixtures/python-exercises/03-salle-de-cinema', import.meta.url),
);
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
async function watch(args: string[]): Promise<Omit<Sample, 'count'>> {
  const command = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const pid = command.pid ?? 0;
  let [ticks, pages] = [0, 0];
  const poll = setInterval(() => {
    const family = [pid, ...readProcess(pid, `task/${pid}/children`).filter(Boolean)];
    // Its own time, then that of the children that it has seen end.
    ticks = Math.max(ticks, sum(family.flatMap((one) => readProcess(one, 'stat').slice(13, 17))));
    pages = Math.max(pages, sum(family.flatMap((one) => readProcess(one, 'statm').slice(1, 2))));
  }, POLL_MILLISECONDS);
  const [output] = await Promise.all([text(command.stdout), once(command, 'close')]);
  clearInterval(poll);
  const { copies } = JSON.parse(output) as { copies: { tasks: { status: string }[] }[] };
  const answer = copies.map(({ tasks }) => tasks.map(({ status }) => status[0]).join('')).join();
  return { seconds: ticks / TICKS_PER_SECOND, megabytes: pages / PAGES_PER_MEGABYTE, answer };
}

async function gradeClass(nsi: string, exercise = 'connect4', samples = SAMPLES): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  const names = readdirSync(samples).sort();
  for (let index = 0; index < COPIES; index++) {
    const name = names[index % names.length];
    cpSync(join(samples, name), join(folder, `${index}-${name}`), { recursive: true });
  }
  const grade = (path: string): string[] => [nsi, 'grade', exercise, path, '--format', 'json'];
  try {
    // A first copy leaves Python's snapshot on the disk.
    await watch(grade(join(samples, names[0])));
    return { ...(await watch(grade(folder))), count: COPIES };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const grading: Row = {
  id: 'grading-cpu',
  unit: 'copies',
  isLong: true,
  contenders: [
    { name: 'nsi grade connect4', measure: () => gradeClass(NSI[1]) },
    {
      name: 'release 0.1.0',
      needs: 'release',
      measure: ({ release = '' }) => gradeClass(join(release, 'packages/cli/bin/nsi.js')),
    },
  ],
};

/** Two classes of the same size, whose verdicts have nothing in common. */
export const gradingPython: Row = {
  id: 'grading-python-cpu',
  unit: 'copies',
  isLong: true,
  contenders: [
    {
      name: 'nsi grade corrige.py',
      measure: () =>
        gradeClass(NSI[1], join(CINEMA, 'corrige.py'), join(CINEMA, 'copies')).then(counted),
    },
    { name: 'nsi grade connect4', measure: () => gradeClass(NSI[1]).then(counted) },
  ],
};

function counted(sample: Sample): Sample {
  return { ...sample, answer: `${sample.answer.split(',').length} copies` };
}
