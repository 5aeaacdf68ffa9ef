import { constants } from 'node:os';
import type { Terminal } from './terminal';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Turns Ctrl-C into an abort, so that the work ends its children and finishes any writing. */
export async function untilInterrupted(
  terminal: Terminal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    terminal.status = 128 + constants.signals[name];
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    terminal.note({
      fr: 'Interrompu : rien n’a été écrit.',
      en: 'Interrupted: nothing was written.',
    });
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
