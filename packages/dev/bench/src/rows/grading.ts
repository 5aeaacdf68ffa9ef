import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NSI } from '../command';
import type { Row, Sample } from '../row';
import { watch } from '../watch';

const SAMPLES = fileURLToPath(
  new URL('../../../classroom/exercises/fixtures/connect4', import.meta.url),
);
const CINEMA = fileURLToPath(
  new URL(
    '../../../classroom/grader/fixtures/python-exercises/03-salle-de-cinema',
    import.meta.url,
  ),
);

async function gradeClass(
  count: number,
  exercise = 'connect4',
  samples = SAMPLES,
): Promise<Sample> {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-bench-'));
  const names = readdirSync(samples).sort();
  for (let index = 0; index < count; index++) {
    const name = names[index % names.length];
    cpSync(join(samples, name), join(folder, `${index}-${name}`), { recursive: true });
  }
  const grade = (path: string): string[] => [
    NSI[1],
    'grade',
    exercise,
    path,
    '--format',
    'json',
    '--seed',
    '0',
  ];
  try {
    // A first copy leaves Python's snapshot on the disk.
    await watch(grade(join(samples, names[0])));
    const { output, ...usage } = await watch(grade(folder));
    const { copies } = JSON.parse(output) as { copies: { mark: number | null }[] };
    const answer = copies.length === count ? 'all listed' : `${copies.length} copies`;
    const marks = copies.flatMap(({ mark }) => mark ?? []);
    return { ...usage, count, answer, remark: `${marks.length} marked` };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Beside a class of another size or exercise, whose verdicts have nothing in common. */
function row(id: string, ...classes: [string, ...Parameters<typeof gradeClass>][]): Row {
  const contenders = classes.map(([name, ...args]) => ({
    name,
    measure: () => gradeClass(...args),
  }));
  return { id, unit: 'copies', expected: 'all listed', contenders };
}

export const gradingRows: Row[] = [
  row('grading-cpu', ['35 copies of connect4', 35], ['one copy', 1]),
  row(
    'grading-python-cpu',
    ['35 copies of corrige.py', 35, join(CINEMA, 'corrige.py'), join(CINEMA, 'copies')],
    ['35 copies of connect4', 35],
  ),
  {
    ...row(
      'grading-console-cpu',
      ['4 whole games', 4, 'connect4-console', `${SAMPLES}-console`],
      ['4 copies of connect4', 4],
    ),
    isLong: true,
  },
];
