// The catalogue is a plain list, so its Python exercises are read here, once, by the build.
import { Buffer } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { publicPart, pythonExercise, readPythonSource, understandPython } from '@nsi/grader';
import { translate } from './translate.js';

/** @param {import('@nsi/grader').PythonUnderstanding} understanding */
const moduleOf = (understanding) => `import type { PythonUnderstanding } from '@nsi/grader';

export default JSON.parse(${JSON.stringify(JSON.stringify(understanding))}) as PythonUnderstanding;
`;

// Git leaves them behind when it removes an exercise, which would then stay in the catalogue.
for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (path.endsWith('.generated.ts')) rmSync(`src/${path}`);
}

/**
 * @param {string} id
 * @param {string} solution
 * @param {string} [subject]
 */
async function understood(id, solution, subject) {
  const files = [
    { path: `${id}.py`, bytes: Buffer.from(solution) },
    { path: 'subject.py', bytes: Buffer.from(subject ?? '') },
  ];
  const roles = { subject: subject && 'subject.py' };
  return understandPython(await readPythonSource(`${id}.py`, files, roles));
}

/** @param {import('@nsi/grader').PythonUnderstanding} whole */
function textsOf(whole) {
  const tasks = pythonExercise(whole).tasks.map((task) => [task.id, task.statement]);
  const { title, statement, starter } = whole;
  return { ...Object.fromEntries(tasks), title, statement, starter };
}

for (const id of readdirSync('src')) {
  const [alone, solution = alone, subject, words] = ['exercise', 'solution', 'subject', 'english']
    .map((name) => `src/${id}/${name}.py`)
    .map((path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined));
  if (!solution) continue;
  const whole = await understood(id, solution, subject);
  const translated = subject && words && translate(subject, words);
  const english = translated ? textsOf(await understood(id, solution, translated)) : undefined;
  const named = { ...whole, english, stem: id.replaceAll('-', '_') };
  const shown = { ...publicPart(pythonExercise(named)), english };
  writeFileSync(`src/${id}/whole.generated.ts`, moduleOf(named));
  writeFileSync(`src/${id}/public.generated.ts`, moduleOf(shown));
}
