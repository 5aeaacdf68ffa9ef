import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NSI } from '../command';
import type { Row, Sample } from '../row';
import { watch } from '../watch';

const COPIES = 35;
const SAMPLES = fileURLToPath(
  new URL('../../../classroom/exercises/fixtures/connect4', import.meta.url),
);
const CINEMA = fileURLToPath(
  new URL(
    '../../../classroom/grader/fixtures/python-exercises/03-salle-de-cinema',
    import.meta.url,
  ),
);

async function watchGrading(args: string[]): Promise<Omit<Sample, 'count'>> {
  const { output, ...usage } = await watch(args);
  const { copies } = JSON.parse(output) as { copies: { tasks: { status: string }[] }[] };
  const answer = copies.map(({ tasks }) => tasks.map(({ status }) => status[0]).join('')).join();
  return { ...usage, answer };
}

async function gradeClass(exercise = 'connect4', samples = SAMPLES): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  const names = readdirSync(samples).sort();
  for (let index = 0; index < COPIES; index++) {
    const name = names[index % names.length];
    cpSync(join(samples, name), join(folder, `${index}-${name}`), { recursive: true });
  }
  const grade = (path: string): string[] => [NSI[1], 'grade', exercise, path, '--format', 'json'];
  try {
    // A first copy leaves Python's snapshot on the disk.
    await watchGrading(grade(join(samples, names[0])));
    return { ...(await watchGrading(grade(folder))), count: COPIES };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const grading: Row = {
  id: 'grading-cpu',
  unit: 'copies',
  contenders: [{ name: 'nsi grade connect4', measure: () => gradeClass() }],
};

/** Two classes of the same size, whose verdicts have nothing in common. */
export const gradingPython: Row = {
  id: 'grading-python-cpu',
  unit: 'copies',
  isLong: true,
  contenders: [
    {
      name: 'nsi grade corrige.py',
      measure: () => gradeClass(join(CINEMA, 'corrige.py'), join(CINEMA, 'copies')).then(counted),
    },
    { name: 'nsi grade connect4', measure: () => gradeClass().then(counted) },
  ],
};

function counted(sample: Sample): Sample {
  return { ...sample, answer: `${sample.answer.split(',').length} copies` };
}
