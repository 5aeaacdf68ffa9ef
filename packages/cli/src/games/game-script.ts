import { realpathSync } from 'node:fs';
import { GameError } from '@nsi/core';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { findPackages } from '../compile';
import { quoted, readText } from '../files';
import { importFile } from '../import-file';
import { engineName } from './game-file';

/** A file saved by PowerShell is in UTF-16. */
const decoded: Plugin = {
  name: 'decoded',
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => ({
      contents: await readText(path),
      loader: path.endsWith('ts') ? 'ts' : 'js',
    }));
  },
};

/** A game's file and all that it imports, as a script for a page that declares it as `nsiGame`. */
export async function gameScript(path: string): Promise<string> {
  const name = engineName(await importFile(path));
  const inner = name === undefined ? '' : `, ...file[${JSON.stringify(name)}]`;
  const contents = `import * as file from ${JSON.stringify(realpathSync(path))};
export const game = { ...file${inner} };`;
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: process.cwd() },
      bundle: true,
      write: false,
      minify: true,
      format: 'iife',
      globalName: 'nsiGame',
      target: 'es2022',
      tsconfigRaw: {},
      logLevel: 'silent',
      plugins: [findPackages((found) => ({ path: found })), decoded],
    });
    return `${outputFiles[0].text}nsiGame=nsiGame.game;`;
  } catch (error) {
    const cause = (error as Partial<BuildFailure>).errors?.at(0)?.text ?? String(error);
    throw new GameError('bad-game', {
      fr: `Le jeu ${quoted(path)} ne peut pas tourner dans un navigateur : ${cause}.`,
      en: `The game ${quoted(path)} cannot run in a browser: ${cause}.`,
    });
  }
}
