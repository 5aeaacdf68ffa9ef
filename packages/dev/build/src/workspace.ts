import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly main?: string;
  readonly exports?: Record<string, { readonly browser?: unknown } | undefined>;
  readonly dependencies?: Record<string, string>;
}

export const fromRoot = (...path: string[]): string =>
  join(fileURLToPath(new URL('../../../..', import.meta.url)), ...path);

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function packagesIn(folder: string): string[] {
  if (existsSync(fromRoot(folder, 'package.json'))) return [folder];
  return readdirSync(fromRoot(folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap(({ name }) => packagesIn(`${folder}/${name}`));
}

/** The packages that a release publishes. A `folder` is given from the root. */
export const PUBLISHED = packagesIn('packages')
  .map((folder) => ({ folder, manifest: readManifest(fromRoot(folder)) }))
  .filter(({ manifest }) => manifest.private !== true)
  .map((found) => ({ ...found, id: found.manifest.name.replace('@nsi/', '') }));

/** A package's entry points, by the name of their built file: `index`, `bots`… */
export function entriesOf({ exports = {} }: Manifest): string[] {
  return Object.keys(exports)
    .filter((key) => !/\.(json|css)$|\*/.test(key))
    .map((key) => key.slice(2) || 'index');
}

/** An entry point is a file of its name, or the index of a folder. */
export function sourceOf(folder: string, entry: string): string {
  const file = join(folder, 'src', `${entry}.ts`);
  return existsSync(file) ? file : join(folder, 'src', entry, 'index.ts');
}

/** The source behind each name that can be imported, such as `@nsi/tetris/bots`. */
export const SOURCES = new Map(
  PUBLISHED.flatMap(({ folder, manifest }) =>
    entriesOf(manifest).map((entry) => [
      entry === 'index' ? manifest.name : `${manifest.name}/${entry}`,
      sourceOf(fromRoot(folder), entry),
    ]),
  ),
);
