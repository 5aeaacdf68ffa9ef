import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

/** Expands `*` and `?`, as Windows' shells do not. A pattern that fits nothing stays as it is. */
export function expandWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const [, folder = '', names] = /^([^*?]*\/)?(.*)$/s.exec(path.replaceAll(sep, '/')) ?? [];
    const found = globSync(names.replace(/[^*?/]+/g, escapePath), {
      cwd: folder || '.',
      onlyFiles: false,
      expandDirectories: false,
      caseSensitiveMatch: false,
    });
    return found.length > 0 ? found.sort().map((name) => folder + name) : path;
  });
}
