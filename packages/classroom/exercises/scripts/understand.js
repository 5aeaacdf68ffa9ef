// The catalogue is a plain list, so its Python exercises are read here, once, by the build.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { publicPart, pythonExercise, understandPython } from '@nsi/grader';

/** @param {import('@nsi/grader').PythonUnderstanding} understanding */
const moduleOf = (understanding) => `import type { PythonUnderstanding } from '@nsi/grader';

export default JSON.parse(${JSON.stringify(JSON.stringify(understanding))}) as PythonUnderstanding;
`;

for (const id of readdirSync('src').filter((name) => existsSync(`src/${name}/exercise.py`))) {
  const main = `${id}.py`;
  const files = { [main]: readFileSync(`src/${id}/exercise.py`, 'utf8') };
  const whole = await understandPython({ main, files });
  const named = { ...whole, stem: id.replaceAll('-', '_') };
  writeFileSync(`src/${id}/whole.generated.ts`, moduleOf(named));
  writeFileSync(`src/${id}/public.generated.ts`, moduleOf(publicPart(pythonExercise(named))));
}
