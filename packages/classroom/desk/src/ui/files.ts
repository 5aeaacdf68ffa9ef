// Files come in by a chooser or a drop, and leave as downloads.
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

export interface Picked {
  /** With the folders that were given along with it. */
  readonly path: string;
  readonly bytes: File;
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const blob = new Blob([content as BlobPart], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadZip(
  name: string,
  files: Iterable<readonly [string, string | Uint8Array]>,
): Promise<void> {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  for (const [path, content] of files) {
    await zip.add(path, new BlobReader(new Blob([content as BlobPart])));
  }
  download(name, await zip.close());
}

/** Opens the browser's chooser. Gives nothing if it is cancelled. */
export function chooseFiles(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>> = {},
): Promise<Picked[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const files = [...(input.files ?? [])];
      resolve(files.map((bytes) => ({ path: bytes.webkitRelativePath || bytes.name, bytes })));
    };
    input.click();
  });
}

/** To be called during the drop itself: its items are gone afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const found = [...items].map(async (item) => {
    const [entry, bytes] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return bytes ? [{ path: bytes.name, bytes }] : [];
    // From a file: address Chromium reads a folder only by its handle, which Firefox does not give.
    const handle = isSecureContext ? await (item as Dropped).getAsFileSystemHandle?.() : undefined;
    return handle ? filesBehind(handle, handle.name) : filesUnder(entry);
  });
  return (await Promise.all(found)).flat();
}

interface Dropped {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

async function filesBehind(handle: FileSystemHandle, path: string): Promise<Picked[]> {
  if (handle instanceof FileSystemFileHandle) return [{ path, bytes: await handle.getFile() }];
  const files: Picked[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) {
    files.push(...(await filesBehind(child, `${path}/${child.name}`)));
  }
  return files;
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const bytes = await new Promise<File>((...ends) =>
      (entry as FileSystemFileEntry).file(...ends),
    );
    return [{ path: entry.fullPath.slice(1), bytes }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Picked[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return files;
    for (const child of batch) files.push(...(await filesUnder(child)));
  }
}

export async function bytesOf({ bytes }: Picked): Promise<Uint8Array> {
  return new Uint8Array(await bytes.arrayBuffer());
}
