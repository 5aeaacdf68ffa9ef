// Writes nsi.html once for all the tests, from the built package, or takes the file in DESK.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deskPage } from '@nsi/desk';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  export interface ProvidedContext {
    /** A folder that holds `nsi.html`, where tests may write. */
    folder: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'nsi-desk-'));
  const { DESK } = process.env;
  await writeFile(join(folder, 'nsi.html'), await (DESK ? readFile(DESK) : deskPage()));
  project.provide('folder', folder);
  return () => rm(folder, { recursive: true });
}
