import { Sandbox } from '@nsi/sandbox';
import type { Copy } from '../copy';

const DRIVER = `
import os, tempfile

def run(test, files):
    folder = tempfile.mkdtemp()
    for name, source in [*files.items(), ("autotest.py", test)]:
        with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
            file.write(source)
    namespace = {"__name__": "__main__"}
    exec(compile(test, os.path.join(folder, "autotest.py"), "exec"), namespace)
    return namespace["_resultats"]
`;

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
  const sandbox = await Sandbox.open({ 'driver.py': DRIVER }, options);
  try {
    return await use(async (files) => {
      const { result, error } = await sandbox.call({ name: 'run', args: [test, files] });
      return result instanceof Map ? result : [error?.kind, error?.type, error?.message].join(' ');
    });
  } finally {
    await sandbox.close();
  }
}
