import { nodeHost } from './hosts/node/host';
import { useHost } from './hosts/pool';

useHost(nodeHost);

export { readPythonAssets } from './hosts/node/host';
export * from './portable';
