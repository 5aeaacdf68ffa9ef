// Python in a Web Worker. Its `data:` address gives it no origin, hence none of the page's storage.
import { ASSETS, type Link, type Listener, type Message, type PythonAssets } from '../host';
import { useHost } from '../pool';
import script from './worker?bundle';

declare class Worker {
  onmessage: (event: { data: Uint8Array | string }) => void;
  onerror: (event: { message?: string }) => void;
  constructor(address: string, options: { type: 'module' });
  postMessage(message: Message): void;
  terminate(): void;
}

/**
 * Runs every sandbox in a Web Worker from now on. `assets` gives what `readPythonAssets` read when
 * the page was built. It is called once, when Python is first needed.
 */
export function useWorkers(assets: () => PythonAssets | Promise<PythonAssets>): void {
  let loaded: Promise<PythonAssets> | undefined;
  useHost({ assets: () => (loaded ??= Promise.resolve(assets()).then(checked)), start });
}

function checked(assets: PythonAssets): PythonAssets {
  const missing = ASSETS.filter((name) => !(assets[name] instanceof Uint8Array));
  if (missing.length > 0) throw new TypeError(`Expected the bytes of ${missing.join(', ')}.`);
  return assets;
}

function start(listener: Listener): Link {
  const address = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(address, { type: 'module' });
  const end = (complaint: string): void => {
    worker.terminate();
    listener.onEnd(complaint);
  };
  worker.onmessage = ({ data }) => {
    if (typeof data === 'string') end(data);
    else listener.onReply(data);
  };
  worker.onerror = ({ message }) => end(message ?? 'The page may not start a data: worker.');
  return { send: (message) => worker.postMessage(message), kill: () => end('') };
}
