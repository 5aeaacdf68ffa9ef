// A device through which trusted Python calls JavaScript. The other side is _runtime/service.py.
import type { FileSystem } from './disk';
import { importText } from './modules';

type Service = (line: string) => string;

/** A number that Emscripten and Pyodide give to none of their own. */
const DEVICE = 200 << 8;

/** Returns what forgets the service's state. */
export async function connectService(files: FileSystem, text?: string): Promise<() => void> {
  if (text === undefined) return () => undefined;
  const { default: create } = await importText<{ default: () => Service }>('service', text);
  let service: Service | undefined;
  let unread: Uint8Array = new Uint8Array(0);
  files.registerDevice(DEVICE, {
    write(_, memory, offset, length) {
      service ??= create();
      const line = new TextDecoder().decode(memory.subarray(offset, offset + length));
      unread = new TextEncoder().encode(service(line));
      return length;
    },
    read(_, memory, offset, length) {
      const part = unread.subarray(0, length);
      memory.set(part, offset);
      unread = unread.subarray(part.length);
      return part.length;
    },
  });
  files.mkdev('/dev/service', DEVICE);
  return () => {
    service = undefined;
    unread = new Uint8Array(0);
  };
}
