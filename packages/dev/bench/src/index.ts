import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Row, Sample } from './row';
import { ROWS } from './rows';
import { formatRow, HEADER } from './table';

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string' },
    solver: { type: 'string' },
    perft: { type: 'string' },
    runs: { type: 'string', default: '5' },
    sizes: { type: 'boolean' },
    contender: { type: 'string' },
  },
});

// npm runs a script from the package's folder, and says where it was called from.
process.chdir(process.env.INIT_CWD ?? '.');
const settings = {
  positions: flags.positions && resolve(flags.positions),
  solver: flags.solver,
  perft: flags.perft,
};
const isPossible = ({ needs }: Pick<Row, 'needs'>): boolean => !needs || Boolean(settings[needs]);

function sampleInChild(row: Row, contender: string): Sample {
  const given = Object.entries(settings).flatMap(([name, value]) =>
    value ? [`--${name}`, value] : [],
  );
  const args = [process.argv[1], row.id, '--contender', contender, ...given];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Sample;
}

/** Contenders take turns, so that a slow spell of the machine falls on all of them. */
function measure(row: Row): string {
  const entries = row.contenders
    .filter(isPossible)
    .map((contender) => ({ contender, samples: [] as Sample[] }));
  for (let run = 0; run < (row.isLong ? 1 : Number(flags.runs)); run++) {
    for (const { contender, samples } of entries) {
      const sample = sampleInChild(row, contender.name);
      samples.push(sample);
      const expected = row.expected ?? entries[0].samples[0].answer;
      if (sample.answer === expected) continue;
      throw new Error(`${row.id}: ${contender.name} answered ${sample.answer}, not ${expected}`);
    }
  }
  return formatRow(row, entries);
}

const rows = ROWS.filter(
  ({ id }) => wanted.length === 0 || wanted.some((start) => id.startsWith(start)),
);
if (rows.length === 0 || !(Number(flags.runs) >= 1)) {
  console.error(
    'Usage: npm run bench -- [row...] [--runs N] [--positions FOLDER] [--solver COMMAND] [--perft COMMAND] [--sizes]',
  );
  console.error(`Rows: ${ROWS.map(({ id }) => id).join(', ')}`);
  process.exitCode = 2;
} else if (flags.sizes) {
  console.log(await (await import('./sizes')).formatSizes());
} else if (flags.contender) {
  const contender = rows[0].contenders.find(({ name }) => name === flags.contender);
  console.log(JSON.stringify(await contender?.measure(settings)));
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n\n${HEADER}`);
  for (const row of rows) {
    if (isPossible(row)) console.log(measure(row));
    else console.error(`${row.id} is left out: it needs --${String(row.needs)}`);
  }
}
