import { setTimeout as sleep } from 'node:timers/promises';
import { withScreen } from '../screen';
import { redraw } from '../show';
import type { Terminal } from '../terminal';

const SECOND = 1000;
const HINT = { fr: 'q pour quitter', en: 'q to quit' };

/** Shows a new frame on each second, until `q`. Off a screen, the frames follow one another. */
export async function tick(frame: () => string, terminal: Terminal): Promise<void> {
  const quit = new AbortController();
  const { signal } = quit;
  const everySecond = async (show: () => void): Promise<void> => {
    while (!signal.aborted) {
      show();
      await sleep(SECOND - (Date.now() % SECOND), undefined, { signal }).catch(() => undefined);
    }
  };
  if (!terminal.isScreen || !terminal.streams.stdin.isTTY) {
    return everySecond(() => terminal.print(`${frame()}\n`));
  }
  const hint = terminal.style('dim', terminal.text(HINT));
  await withScreen(
    terminal,
    (key) => (key === 'q' || key === 'escape') && quit.abort(),
    () => everySecond(() => redraw(`${frame()}\n\n${hint}`, terminal)),
  );
}
