import { Sandbox } from '@nsi/sandbox';
import type { Copy } from '../../copy';
import driver from './driver.py';

/** The self-test counts its own steps, so only the wall clock stands behind it. */
const LIMITS = { seconds: 600, megabytes: 512 };

/** What a self-test says of each function of a program, or why it stopped. */
export type SelfTest = (files: Copy['files']) => Promise<ReadonlyMap<unknown, unknown> | string>;

export async function withSelfTest<T>(
  test: string | undefined,
  signal: AbortSignal | undefined,
  use: (run?: SelfTest) => Promise<T>,
): Promise<T> {
  if (test === undefined) return use();
  const options = { functions: ['run'], limits: LIMITS, signal };
  const sandbox = await Sandbox.open({ 'driver.py': driver }, options);
  try {
    return await use(async (files) => {
      const { result, error } = await sandbox.call({ name: 'run', args: [test, files] });
      return result instanceof Map ? result : [error?.kind, error?.type, error?.message].join(' ');
    });
  } finally {
    await sandbox.close();
  }
}
