import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bundled } from './bundled.ts';
import { embedForEsbuild } from './embed.ts';

function installed(name, licence = `Copyright of ${name}`) {
  const manifest = { name, version: '1.0.0', license: 'MIT', sideEffects: false };
  return {
    [`node_modules/${name}/package.json`]: JSON.stringify(manifest),
    [`node_modules/${name}/index.js`]: `export default () => '${name}';`,
    [`node_modules/${name}/font.woff2`]: 'font',
    ...(licence && { [`node_modules/${name}/LICENSE`]: licence }),
  };
}

async function scriptOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'nsi-notices-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const [script] = await bundled(folder, {
    entryPoints: [join(folder, 'main.ts')],
    outdir: 'page',
    loader: { '.woff2': 'dataurl' },
    logLevel: 'silent',
    plugins: [embedForEsbuild],
  });
  return script.text;
}

const WITH_WORKER = {
  'main.ts': `import text from './worker?bundle'; new Worker(text);`,
  'worker.ts': `import run from 'nested'; run();`,
};

test('a script starts with the notices of its packages, its workers and its fonts, and no other', async () => {
  const script = await scriptOf({
    ...WITH_WORKER,
    'main.ts': `import run from 'direct'; import 'unused'; import './style.css';
      run(); ${WITH_WORKER['main.ts']}`,
    'style.css': `@font-face { src: url('font/font.woff2'); }`,
    ...Object.assign({}, ...['direct', 'nested', 'font', 'unused'].map((name) => installed(name))),
  });
  const [head] = script.split('(()=>');
  expect(head.match(/(?<=Copyright of )\w+/g)).toEqual(['direct', 'font', 'nested']);
});

test('a package with no notice fails the build, even inside a worker', async () => {
  await expect(scriptOf({ ...WITH_WORKER, ...installed('nested', '') })).rejects.toMatchObject({
    errors: [{ detail: { code: 'no-notice', package: 'nested' } }],
  });
});

test('a notice cannot end its comment or its tag', async () => {
  const script = await scriptOf({
    'main.ts': `import run from 'odd'; run();`,
    ...installed('odd', '*/ throw 1; </script> <!--'),
  });
  expect(script).not.toMatch(/\*\/ throw|<\/script|<!--/);
  expect(script).toContain('throw 1');
});
