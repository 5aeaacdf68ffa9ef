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
  const offer = addDevice(files, '/dev/service', DEVICE, (line) => {
    offer((service ??= create())(line));
  });
  return () => {
    service = undefined;
    offer('');
  };
}

/** `hear` gets each write. Returns what sets the text that Python will read. */
export function addDevice(
  files: FileSystem,
  path: string,
  device: number,
  hear: (line: string) => void,
): (text: string) => void {
  let unread: Uint8Array = new Uint8Array(0);
  files.registerDevice(device, {
    write(_, memory, offset, length) {
      hear(new TextDecoder().decode(memory.subarray(offset, offset + length)));
      return length;
    },
    read(_, memory, offset, length) {
      const part = unread.subarray(0, length);
      memory.set(part, offset);
      unread = unread.subarray(part.length);
      return part.length;
    },
  });
  files.mkdev(path, device);
  return (text) => (unread = new TextEncoder().encode(text));
}
