// The catalogue is a plain list, so its Python exercises are read here, once, by the build.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { publicPart, pythonExercise, readPythonSource, understandPython } from '@nsi/grader';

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
 * @param {string} [subject]
 */
async function understood(id, subject) {
  const files = readdirSync(`src/${id}`, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.ts'))
    .map(({ name }) => ({
      path: name === 'exercise.py' || name === 'solution.py' ? `${id}.py` : name,
      bytes: readFileSync(`src/${id}/${name}`),
    }));
  const tests = files.map(({ path }) => path).filter((path) => path === 'tests.py');
  return understandPython(await readPythonSource(`${id}.py`, files, { subject, tests }));
}

/** @param {string} id */
async function englishOf(id) {
  const whole = await understood(id, 'subject.en.py');
  const tasks = pythonExercise(whole).tasks.map((task) => [task.id, task.statement]);
  const { title, statement, starter } = whole;
  return { ...Object.fromEntries(tasks), title, statement, starter };
}

for (const id of readdirSync('src')) {
  const has = (/** @type {string} */ name) => existsSync(`src/${id}/${name}`);
  if (!has('exercise.py') && !has('subject.py')) continue;
  const whole = await understood(id, has('subject.py') ? 'subject.py' : undefined);
  const english = has('subject.en.py') ? { english: await englishOf(id) } : {};
  const named = { ...whole, ...english, stem: id.replaceAll('-', '_') };
  const shown = { ...publicPart(pythonExercise(named)), ...english };
  writeFileSync(`src/${id}/whole.generated.ts`, moduleOf(named));
  writeFileSync(`src/${id}/public.generated.ts`, moduleOf(shown));
}
