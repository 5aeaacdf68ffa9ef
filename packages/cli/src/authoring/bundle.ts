// Gathers from this machine what an autograder needs, so that it installs no package.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GameError } from '@nsi/core';

/** The path on this machine of each file, by its path in the zip. */
export type Bundle = Map<string, string>;

interface Manifest {
  readonly name?: string;
  readonly files?: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
}

const NEVER_RUN = /\.(map|d\.[cm]?ts)$/;
const SCRIPT = /\.[cm]?[jt]s$/i;

const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

/** The folder of the `nsi` command itself. */
export function ownFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) folder = dirname(folder);
  return realpathSync(folder);
}

export function findPackage(name: string, from: string): string | undefined {
  const folders = createRequire(join(from, 'index.js')).resolve.paths(`${name}/`) ?? [];
  const found = folders.find((folder) => existsSync(join(folder, name, 'package.json')));
  return found && realpathSync(join(found, name));
}

/** Lays packages out as npm would: each at the top, unless another version is in the way. */
export function bundlePackages(
  roots: readonly (readonly [name: string, folder: string])[],
): Bundle {
  const placed = new Map(roots.map(([name, folder]) => [`node_modules/${name}`, folder]));
  const bundle: Bundle = new Map();
  for (const [place, folder] of placed) {
    const { name, files, dependencies = {} } = manifestOf(folder);
    // In a checkout, our own packages still have their sources and tests beside the build.
    const shipped = name?.startsWith('@nsi/') && files ? ['package.json', ...files] : ['.'];
    for (const path of shipped.flatMap((entry) => filesUnder(join(folder, entry), name))) {
      bundle.set(`${place}/${slashed(relative(folder, path))}`, path);
    }
    for (const needed of Object.keys(dependencies).filter((id) => !id.startsWith('@types/'))) {
      const found = findPackage(needed, folder);
      if (!found) throw missing(needed);
      const visible = [...placed].filter(([other]) => isVisible(other, needed, place));
      if (visible.length === 0) placed.set(`node_modules/${needed}`, found);
      else if (visible.at(-1)?.[1] !== found) placed.set(`${place}/node_modules/${needed}`, found);
    }
  }
  return bundle;
}

function isVisible(other: string, name: string, from: string): boolean {
  const suffix = `node_modules/${name}`;
  return other.endsWith(suffix) && `${from}/`.startsWith(other.slice(0, -suffix.length));
}

function filesUnder(path: string, owner = ''): string[] {
  if (!existsSync(path)) throw missing(owner);
  if (!statSync(path).isDirectory()) return NEVER_RUN.test(path) ? [] : [path];
  const entries = readdirSync(path).filter((entry) => !['node_modules', '.git'].includes(entry));
  return entries.sort().flatMap((entry) => filesUnder(join(path, entry), owner));
}

function missing(name: string): GameError {
  return new GameError('bad-file', {
    fr: `Le paquet ${name} n’est pas installé, ou pas construit : il manquerait au zip.`,
    en: `The package ${name} is not installed, or not built: the zip would lack it.`,
  });
}

const slashed = (path: string): string => path.split(sep).join('/');

/** A teacher's file, every file that it names between quotes, and the packages that they import. */
export function bundleExercise(path: string): { files: Bundle; packages: [string, string][] } {
  const paths = new Set([realpathSync(path)]);
  const packages = new Map<string, string>();
  for (const script of paths) {
    const source = SCRIPT.test(script) ? readFileSync(script, 'utf8') : '';
    for (const [, keyword, name] of source.matchAll(
      /(\b(?:from|import|require)[ (]*)?['"`](?=([^'"`\n]{1,200})['"`])/g,
    )) {
      const file = resolve(dirname(script), name);
      const [id] = /^(@[^/]+\/)?[^/]*/.exec(name) ?? [''];
      const isPackage = Boolean(keyword) && /^[@a-z]/.test(id) && !isBuiltin(name);
      const folder = isPackage && !id.startsWith('@nsi/') && findPackage(id, dirname(script));
      if (folder) packages.set(id, folder);
      else if (existsSync(file) && statSync(file).isFile()) paths.add(file);
    }
  }
  let root = dirname([...paths][0]);
  const isOutside = (file: string): boolean => relative(root, file).startsWith(`..${sep}`);
  while ([...paths].some(isOutside)) root = dirname(root);
  const files = [...paths].map(
    (file) => [`exercise/${slashed(relative(root, file))}`, file] as const,
  );
  return { files: new Map(files), packages: [...packages] };
}
