import { realpathSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GameError, isGameError, type Text } from '@nsi/core';
import type { BuildFailure } from 'esbuild';
import { findPackages, FOR_NODE, keepPlaces, prelude, SCRIPT } from './compile';
import { quoted, readText } from './files';

/** How the name of a file ends when it needs no compiling, as in an autograder. */
export const COMPILED = '.nsi-bundle.mjs';
/** What stack traces call the compiled file. */
const LABEL = 'nsi-user-file';

/** The source map of each file compiled, by the name that the user gave it. */
const maps = new Map<string, string | undefined>();

interface Place {
  readonly file: string;
  readonly line: number;
}

/**
 * What a user's JavaScript or TypeScript file exports, wherever it is and whatever package.json is
 * above it. `refuse` makes the error to throw when it does not load.
 */
export async function importFile(
  path: string,
  refuse: (cause: Text, thrown?: unknown) => Error = (cause) => cannotLoad(path, cause),
): Promise<Record<string, unknown>> {
  await readText(path);
  if (!SCRIPT.test(path)) {
    throw refuse({
      fr: 'on attend un fichier JavaScript (.js)',
      en: 'expected a JavaScript file (.js)',
    });
  }
  const file = realpathSync(path);
  maps.delete(path);
  try {
    let map: string | undefined;
    let url = pathToFileURL(file).href;
    if (!file.endsWith(COMPILED)) ({ url, map } = await compile(file));
    maps.set(path, map);
    return (await import(url)) as Record<string, unknown>;
  } catch (error) {
    throw refuse(describeFault(error, path), error);
  }
}

/** What a file given to `importFile` threw, then or later, with the line if it is known. */
export function describeFault(error: unknown, path: string): Text {
  const { cause, place } = explain(error, maps.get(path));
  if (!place) return cause;
  const file = realpathSync(path);
  const within = resolve(dirname(file), place.file) === file ? '' : `${basename(place.file)}, `;
  const [fr, en] = [`(${within}ligne ${place.line})`, `(${within}line ${place.line})`];
  return { fr: `${cause.fr} ${fr}`, en: `${cause.en} ${en}` };
}

/** Packages stay outside, so that the file and the command share one copy of each. */
async function compile(file: string): Promise<{ url: string; map: string }> {
  const { build } = await import('esbuild');
  const addressOf = (path: string): string => JSON.stringify(pathToFileURL(path).href);
  const { outputFiles } = await build({
    ...FOR_NODE,
    entryPoints: [file],
    absWorkingDir: dirname(file),
    outdir: '.',
    outExtension: { '.js': '.compiled.js' },
    sourcemap: 'external',
    banner: { js: prelude(addressOf(file)) },
    footer: { js: `//# sourceURL=${LABEL}` },
    plugins: [
      findPackages((path, isRequired) => ({
        path: isRequired ? path : pathToFileURL(path).href,
        external: true,
      })),
      keepPlaces(addressOf),
    ],
  });
  const [map, code] = outputFiles.map(({ text }) => text);
  return { url: `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`, map };
}

function explain(error: unknown, map?: string): { cause: Text; place?: Place } {
  const both = (text: string): Text => ({ fr: text, en: text });
  const first = map === undefined ? (error as Partial<BuildFailure>).errors?.at(0) : undefined;
  if (first) {
    const kind = first.text.startsWith('Could not resolve') ? '' : 'SyntaxError: ';
    return { cause: both(kind + first.text), place: first.location ?? undefined };
  }
  const cause = isGameError(error) ? error.text : both(String(error).replace(/data:\S{99,}/g, '…'));
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const at = new RegExp(`${LABEL}:(\\d+):(\\d+)`).exec(stack);
  if (!at || map === undefined) return { cause };
  const entry = new SourceMap(JSON.parse(map) as SourceMapPayload).findEntry(
    +at[1] - 1,
    +at[2] - 1,
  );
  if (!('originalLine' in entry)) return { cause };
  return { cause, place: { file: decodeURI(entry.originalSource), line: entry.originalLine + 1 } };
}

function cannotLoad(path: string, { fr, en }: Text): GameError {
  const name = quoted(path);
  return new GameError('bad-file', {
    fr: `Le fichier ${name} ne se charge pas : ${fr}.`,
    en: `The file ${name} does not load: ${en}.`,
  });
}
