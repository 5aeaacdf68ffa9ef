// Gathers from this machine what an autograder needs, so that it installs no package.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { GameError } from '@nsi/core';
import type { PythonSource } from '@nsi/grader';
import { build, type BuildFailure } from 'esbuild';
import { findPackages, FOR_NODE, keepPlaces, prelude, SCRIPT } from '../compile';
import { COMPILED } from '../import-file';
import { licencesOf } from './licences';

export const COMMAND = 'nsi/nsi.mjs';

export interface Bundle {
  /** By path in the zip. */
  readonly files: Map<string, Uint8Array>;
  /** Where to run the command, and what to give it as the exercise. */
  readonly folder: string;
  readonly exercise?: string;
}

/** A name between quotes, or a module that Python imports. */
const NAMED =
  /['"`](?=([^'"`\n]{1,200}?)\\?['"`])|\b(?:from|import) +([\p{L}\d_.]+(?: *, *[\p{L}\d_.]+)*)/gu;
const SOURCE = /\.([cm]?[jt]s|py|ipynb)$/i;

const slashed = (path: string): string => path.split(sep).join('/');

/** The command and Python, with the teacher's exercise if it is a file of hers. */
export async function bundle(exerciseFile?: string | PythonSource): Promise<Bundle> {
  if (typeof exerciseFile === 'object') {
    const { main, files: texts, data = {} } = exerciseFile;
    const { files } = await bundle();
    for (const [path, text] of Object.entries(texts))
      files.set(`exercise/${path}`, Buffer.from(text));
    for (const [path, text] of Object.entries(data))
      files.set(`exercise/${path}`, Buffer.from(text, 'base64'));
    return { files, folder: 'exercise', exercise: `./${main}` };
  }
  const places = exerciseFile === undefined ? new Map<string, string>() : placesOf(exerciseFile);
  const [path, place = ''] = [...places].at(0) ?? [];
  const script = path !== undefined && SCRIPT.test(path) ? path : undefined;
  const files = new Map([...(await compile(script, places)), ...python()]);
  for (const [file, where] of places) files.set(where, readFileSync(file));
  const folder = slashed(dirname(place));
  if (path === undefined) return { files, folder };
  const compiled = slashed(relative(folder, `nsi/exercise${COMPILED}`));
  return { files, folder, exercise: script ? compiled : `./${basename(place)}` };
}

/** The two share their packages, so that each class exists once. */
async function compile(
  script: string | undefined,
  places: ReadonlyMap<string, string>,
): Promise<[string, Uint8Array][]> {
  const urlOf = (path: string): string | undefined => {
    const place = places.get(path);
    const address = place && `..${pathToFileURL(`/${place}`).pathname.replace(/^\/\w:/, '')}`;
    return address && `new URL(${JSON.stringify(address)}, import.meta.url)`;
  };
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    entryPoints: [
      { in: join(ownFolder(), 'dist', 'index.js'), out: 'nsi' },
      ...(script ? [{ in: script, out: `exercise${COMPILED.replace('.mjs', '')}` }] : []),
    ],
    outdir: 'nsi',
    outExtension: { '.js': '.mjs' },
    splitting: true,
    metafile: true,
    // A program for this machine only, and of no use to an exercise that is already compiled.
    external: ['esbuild'],
    banner: { js: prelude('import.meta.url') },
    plugins: [findPackages((path) => ({ path })), keepPlaces(urlOf)],
  }).catch((failure: unknown) => {
    const cause = (failure as Partial<BuildFailure>).errors?.at(0)?.text ?? String(failure);
    throw new GameError('bad-file', {
      fr: `Le zip ne peut pas être assemblé : ${cause}.`,
      en: `The zip cannot be put together: ${cause}.`,
    });
  });
  return [
    ...outputFiles.map(({ path, contents }): [string, Uint8Array] => [
      `nsi/${basename(path)}`,
      contents,
    ]),
    ['nsi/LICENCES.txt', Buffer.from(licencesOf(Object.keys(metafile.inputs)))],
  ];
}

function ownFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) folder = dirname(folder);
  return realpathSync(folder);
}

/** The sandbox reads Pyodide's files from its folder, so they go as they are. */
function python(): [string, Uint8Array][] {
  const manifest = ['@nsi/grader', '@nsi/sandbox', 'pyodide'].reduce(
    (from, name) => createRequire(from).resolve(`${name}/package.json`),
    fileURLToPath(import.meta.url),
  );
  return readdirSync(dirname(manifest))
    .filter((name) => /\.(m?js|json|wasm|zip)$/.test(name))
    .map((name) => [`node_modules/pyodide/${name}`, readFileSync(join(dirname(manifest), name))]);
}

/** Where in the zip go a teacher's file, first, and every file that it names. */
function placesOf(path: string): Map<string, string> {
  const paths = new Set([realpathSync(path)]);
  for (const file of paths) {
    if (!SOURCE.test(file)) continue;
    for (const name of namesIn(readFileSync(file, 'utf8'))) {
      const found = resolve(dirname(file), name);
      if (existsSync(found) && statSync(found).isFile()) paths.add(found);
    }
  }
  let root = dirname([...paths][0]);
  const isOutside = (file: string): boolean => relative(root, file).startsWith(`..${sep}`);
  while ([...paths].some(isOutside)) root = dirname(root);
  return new Map([...paths].map((file) => [file, `exercise/${slashed(relative(root, file))}`]));
}

function namesIn(source: string): string[] {
  return [...source.matchAll(NAMED)].flatMap(([, quoted = '', modules = '']) => {
    if (quoted) return [quoted, `${quoted}.js`, `${quoted}.ts`];
    const stems = modules.split(',').map((module) => module.trim().replaceAll('.', '/'));
    return stems.flatMap((stem) => [`./${stem}.py`, `./${stem}/__init__.py`]);
  });
}
