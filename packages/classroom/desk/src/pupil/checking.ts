// The one check that may be running, and what the last one found.
import { Sandbox } from '@nsi/sandbox';
import { signal } from '@preact/signals';
import { complain } from './actions';
import { check, type Outcome } from './check';
import { exercise, sheet } from './sheet';
import { work } from './work';

export const running = signal<AbortController | undefined>(undefined);
export const outcome = signal<Outcome | undefined>(undefined);

export function stop(): void {
  running.value?.abort();
  running.value = undefined;
}

export async function checkWork(): Promise<void> {
  stop();
  const own = new AbortController();
  running.value = own;
  const { files, data } = work.value;
  try {
    const options = { ...sheet, signal: own.signal };
    const found = await check(exercise, { name: '', files, data }, options);
    if (!own.signal.aborted) outcome.value = found;
  } catch (error) {
    if (!own.signal.aborted) complain(error);
  } finally {
    if (running.value === own) running.value = undefined;
  }
}

/** Python starts while she reads the statement. The first check will report any failure. */
export function warmUp(): void {
  Sandbox.open({}, { ...exercise.marker?.sandbox, functions: [] }).then(
    (sandbox) => sandbox.close(),
    () => undefined,
  );
}
