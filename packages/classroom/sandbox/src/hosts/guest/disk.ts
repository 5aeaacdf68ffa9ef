// Python's files. They live in JavaScript's memory, which neither the cap nor the rewind reaches.

const MAX_WRITTEN_BYTES = 64 * 2 ** 20;
const NO_SPACE = 51;

interface Entry {
  readonly mode: number;
  readonly usedBytes?: number;
  contents?: Uint8Array | Record<string, Entry>;
  readonly mounted?: { readonly root: Entry } | null;
}

interface Stream {
  readonly node: Entry;
  readonly position: number;
  readonly shared: object;
}

type Transfer = (
  stream: Stream,
  memory: Int8Array,
  offset: number,
  length: number,
  position?: number,
) => number;

/** What is used here of Emscripten's `FS`. */
export interface FileSystem {
  readonly root: Entry;
  readonly streams: (Stream | null)[];
  readonly nameTable: (Entry | undefined)[];
  readonly ErrnoError: new (code: number) => Error;
  write: Transfer;
  doTruncate: (stream: Stream | null, node: Entry, length: number) => void;
  isChrdev(mode: number): boolean;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  registerDevice(device: number, operations: { read: Transfer; write: Transfer }): void;
  writeFile(path: string, content: Uint8Array | string): void;
}

export function addFile(files: FileSystem, path: string, content: Uint8Array | string): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, content);
}

/** Limits what is written from now on, and can undo all of it. */
export class Disk {
  private written = 0;
  private readonly restorers: (() => void)[];

  constructor(private readonly files: FileSystem) {
    const { write, doTruncate } = files;
    files.write = (stream, memory, offset, length, position) => {
      const { mode, usedBytes = 0 } = stream.node;
      const growth = (position ?? stream.position) + length - usedBytes;
      if (!files.isChrdev(mode)) this.spend(Math.max(length, growth));
      return write(stream, memory, offset, length, position);
    };
    files.doTruncate = (stream, node, length) => {
      this.spend(length);
      doTruncate(stream, node, length);
    };
    const streams = files.streams.flatMap((stream) => (stream ? [stream, stream.shared] : []));
    const entries = new Set([...walk(files.root), ...files.nameTable.flatMap((one) => one ?? [])]);
    this.restorers = [
      ...[files, files.streams, files.nameTable, ...streams, ...entries].map(remember),
      ...[...entries].map(rememberContents),
    ];
  }

  /** Adds a copy's data file. One that no disk could hold, such as a file under a file, is absent. */
  add(path: string, bytes: Uint8Array): void {
    try {
      addFile(this.files, path, bytes);
    } catch (error) {
      if (!(error instanceof this.files.ErrnoError)) throw error;
    }
    this.written = 0;
  }

  /** Puts back each file, folder and descriptor, and the current folder. */
  rewind(): void {
    for (const restore of this.restorers) restore();
    this.written = 0;
  }

  private spend(bytes: number): void {
    if (this.written + bytes > MAX_WRITTEN_BYTES) throw new this.files.ErrnoError(NO_SPACE);
    this.written += Math.max(bytes, 0);
  }
}

function walk(entry: Entry): Entry[] {
  const { contents = {}, mounted } = entry;
  const inside = ArrayBuffer.isView(contents) ? [] : Object.values(contents);
  return [entry, ...inside.flatMap(walk), ...(mounted ? walk(mounted.root) : [])];
}

/** Returns what gives an object or an array its present fields again. */
function remember(object: object): () => void {
  const fields = { ...object };
  return () => {
    for (const key of Object.keys(object)) {
      if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(object, key);
    }
    Object.assign(object, fields);
  };
}

function rememberContents(entry: Entry): () => void {
  const { contents } = entry;
  if (ArrayBuffer.isView(contents)) {
    const bytes = contents.slice();
    return () => contents.set(bytes);
  }
  // A new listing, since the order of a folder's names shows.
  const names = contents && { ...contents };
  return () => (entry.contents = names && { ...names });
}
