// Installs each tarball in a project of its own, where only what it declares can be found.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { entriesOf, PUBLISHED } from '@nsi/build/workspace';

const [scratch] = process.argv.slice(2);
const files = readdirSync(`${scratch}/tarballs`);
const tarballs = Object.fromEntries(
  PUBLISHED.map(({ id, manifest }) => {
    const file = files.find((name) => name.replace(/-[\d.]+\.tgz$/, '') === `nsi-${id}`);
    return [manifest.name, `file:${scratch}/tarballs/${String(file)}`];
  }),
);

for (const { id, manifest } of PUBLISHED) {
  const cwd = `${scratch}/alone-${id}`;
  const run = (program: string, ...args: string[]): void => {
    execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  };
  mkdirSync(cwd);
  const project = {
    dependencies: { [manifest.name]: tarballs[manifest.name] },
    pnpm: { overrides: tarballs },
  };
  writeFileSync(`${cwd}/package.json`, JSON.stringify(project));
  run('npx', '--yes', 'pnpm@10.34.10', 'install', '--config.hoist=false', '--prefer-offline');

  const specifiers = entriesOf(manifest).map((entry) =>
    `${manifest.name}/${entry}`.replace(/\/index$/, ''),
  );
  for (const specifier of specifiers)
    run('node', '--input-type=module', '-e', `import '${specifier}'`);
  if (specifiers.length === 0) run('node_modules/.bin/nsi', 'demo');
  console.log(`${manifest.name} runs alone`);
}
