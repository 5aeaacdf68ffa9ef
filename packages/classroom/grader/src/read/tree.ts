import { causes } from './causes';
import { isLitter, type File } from './entry';
import { LIMITS } from './limits';

export type Branch<F extends File> = F | { readonly name: string; readonly entries: Branch<F>[] };

/** Puts files into the folders that their paths name, less litter. A path may end at a folder. */
export function treeOf<F extends File>(files: Iterable<F>): Branch<F>[] {
  const root: Branch<F>[] = [];
  const folders = new Map<string, Branch<F>[]>();

  const folderAt = (parts: readonly string[]): Branch<F>[] | null => {
    if (parts.length > LIMITS.folderDepth) throw causes.tooDeep(LIMITS.folderDepth);
    let [parent, path] = [root, ''];
    for (const name of parts) {
      if (isLitter(name)) return null;
      path += `${name}/`;
      const entries = folders.get(path) ?? [];
      if (!folders.has(path)) parent.push({ name, entries });
      if (folders.set(path, entries).size > LIMITS.entries) throw causes.tooMany(LIMITS.entries);
      parent = entries;
    }
    return parent;
  };

  for (const file of files) {
    const parts = file.name.normalize().split(/[/\\]/);
    const name = parts.pop() ?? '';
    // Names only label the entries, and never reach the disk, so `..` is merely dropped.
    const parent = folderAt(parts.filter((part) => !/^\.{0,2}$/.test(part)));
    if (name !== '' && !isLitter(name)) parent?.push({ ...file, name });
  }
  return root;
}
