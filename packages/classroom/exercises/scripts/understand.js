// The catalogue is a plain list, so its Python exercises are read here, once, by the build.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { publicPart, pythonExercise, understandPython } from '@nsi/grader';

/** @param {import('@nsi/grader').PythonUnderstanding} understanding */
const moduleOf = (understanding) => `import type { PythonUnderstanding } from '@nsi/grader';

export default JSON.parse(${JSON.stringify(JSON.stringify(understanding))}) as PythonUnderstanding;
`;

// Git leaves them behind when it removes an exercise, which would then stay in the catalogue.
for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (path.endsWith('.generated.ts')) rmSync(`src/${path}`);
}

for (const id of readdirSync('src').filter((name) => existsSync(`src/${name}/exercise.py`))) {
  const main = `${id}.py`;
  const files = { [main]: readFileSync(`src/${id}/exercise.py`, 'utf8') };
  const whole = await understandPython({ main, files });
  const named = { ...whole, stem: id.replaceAll('-', '_') };
  writeFileSync(`src/${id}/whole.generated.ts`, moduleOf(named));
  writeFileSync(`src/${id}/public.generated.ts`, moduleOf(publicPart(pythonExercise(named))));
}
