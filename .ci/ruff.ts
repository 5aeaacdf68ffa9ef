// Lints the project's Python with ruff, and checks its format. `--write` formats, and sorts imports.
// Other arguments are the files or folders to look at.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';

/** Pupils' samples keep their bytes. */
const SAMPLES = /\/(fixtures|copies)\/|^examples\/classroom\/puissance4\//;

/** The first that fits a file gives its rules. */
const RULES: [RegExp, { select: string[]; ignore?: string[] }][] = [
  // A planted fault keeps its flaw.
  [/\/faults\//, { select: [] }],
  // Written as a pupil or a teacher would, and often joined to other files before it runs.
  [
    /^(packages\/classroom\/exercises|examples\/classroom)\//,
    { select: ['F', 'W'], ignore: ['F403', 'F405', 'F821'] },
  ],
  [/./, { select: ['E', 'W', 'F', 'I', 'B', 'C4', 'PIE'], ignore: ['B905'] }],
];

const workspace = (options: object): Workspace =>
  new Workspace({ 'line-length': 100, ...options }, PositionEncoding.Utf16);
// For the oldest Python that pupils have, since part of this runs on their machines.
const formatter = workspace({ 'target-version': 'py38' });
const linters = RULES.map(([files, rules]) => ({
  files,
  linter: workspace({ 'target-version': 'py314', lint: rules }),
}));

/** The text once the fixes of one rule are made. */
function fixed(text: string, problems: Diagnostic[], code: string): string {
  const offsetOf = ({ row, column }: Diagnostic['start_location']): number =>
    text.split('\n', row - 1).reduce((sum, line) => sum + line.length + 1, column - 1);
  return problems
    .flatMap((problem) => (problem.code === code ? (problem.fix?.edits ?? []) : []))
    .map((edit) => ({ ...edit, start: offsetOf(edit.location), end: offsetOf(edit.end_location) }))
    .sort((a, b) => b.start - a.start)
    .reduce(
      (all, { start, end, content }) => all.slice(0, start) + (content ?? '') + all.slice(end),
      text,
    );
}

function problemsOf(file: string, writes: boolean): string[] {
  const { linter } = linters.find(({ files }) => files.test(file)) ?? linters[0];
  const check = (text: string): Diagnostic[] => linter.check(text) as Diagnostic[];
  let text = readFileSync(file, 'utf8');
  const parses = check(text).every(({ code }) => code !== null && code !== 'invalid-syntax');
  if (writes && parses) {
    text = formatter.format(fixed(text, check(text), 'I001'));
    writeFileSync(file, text);
  }
  const problems = check(text).map(
    ({ code, message, start_location: { row } }) => `${file}:${row} ${code ?? ''} ${message}`,
  );
  const isFormatted = !parses || formatter.format(text) === text;
  return isFormatted ? problems : [...problems, `${file} is not formatted: npm run format`];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean', default: false } },
});
const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...positionals];
const problems = execFileSync('git', listing, { encoding: 'utf8' })
  .split('\0')
  .filter((file) => file.endsWith('.py') && !SAMPLES.test(file) && existsSync(file))
  .flatMap((file) => problemsOf(file, values.write));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
