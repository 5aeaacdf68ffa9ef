import { readdirSync, readFileSync } from 'node:fs';

export interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Record<string, unknown>;
  readonly dependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Manifest;
}

/** The packages that a release publishes. */
export const PUBLISHED = readdirSync('packages')
  .map((id) => ({ id, folder: `packages/${id}`, manifest: readManifest(`packages/${id}`) }))
  .filter(({ manifest }) => manifest.private !== true);

/** A package's entry points, by the name of their built file: `index`, `bots`… */
export function entriesOf({ exports = {} }: Manifest): string[] {
  return Object.keys(exports)
    .filter((key) => !key.endsWith('.json'))
    .map((key) => key.slice(2) || 'index');
}
