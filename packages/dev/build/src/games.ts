// The list of games is the folders of packages/games: nothing names them.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fromRoot, PUBLISHED } from './workspace.ts';

export interface Listed {
  /** The folder's name, then the sub-folder's: `tetris/src/turns/game.ts` is `tetris-turns`. */
  readonly id: string;
  readonly kind: string;
  /** Its `game.ts` or `generator.ts`, which exports a constant of that name. */
  readonly file: string;
  /** The entry point beside it. */
  readonly index: string;
  readonly fixtures: string;
}

export const GAME_PACKAGES = PUBLISHED.filter(({ folder }) => folder.startsWith('packages/games/'));

export const LISTED: readonly Listed[] = GAME_PACKAGES.flatMap(({ id, folder }) =>
  readdirSync(fromRoot(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(game|generator)\.ts$/.test(basename(file)))
    .map((file) => ({
      id: dirname(file) === '.' ? id : `${id}-${dirname(file)}`,
      kind: basename(file, '.ts'),
      file: fromRoot(folder, 'src', file),
      index: fromRoot(folder, 'src', dirname(file), 'index.ts'),
      fixtures: join(fromRoot(folder, 'fixtures'), dirname(file)),
    })),
).sort((one, other) => (one.id < other.id ? -1 : 1));

const quote = JSON.stringify;

function table(name: string, value: (listed: Listed, at: number) => string, kind?: string): string {
  const rows = LISTED.flatMap((listed, at) =>
    (kind ?? listed.kind) === listed.kind ? `${quote(listed.id)}: ${value(listed, at)}` : [],
  );
  return `export const ${name} = { ${rows.join(', ')} };`;
}

/** The code of `?lazy-games`. */
export function lazyGames(): string {
  const load = ({ file, kind }: Listed): string =>
    `async () => (await import(${quote(file)})).${kind}`;
  return table('games', load, 'game') + table('generators', load, 'generator');
}

/** The code of `?games`. */
export function allGames(): string {
  return [
    ...LISTED.flatMap(({ kind, file, index }, at) => [
      `import { ${kind} as listed${at} } from ${quote(file)};`,
      `import * as module${at} from ${quote(index)};`,
    ]),
    table('games', (_, at) => `listed${at}`, 'game'),
    table('generators', (_, at) => `listed${at}`, 'generator'),
    table('modules', (_, at) => `module${at}`),
  ].join('\n');
}
