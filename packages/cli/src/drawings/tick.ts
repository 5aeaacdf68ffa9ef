import { redraw } from '../show';
import type { Terminal } from '../terminal';

// The alternate screen gives back what was on the terminal, and the cursor is hidden meanwhile.
const ENTER = '\x1b[?1049h\x1b[?25l';
const LEAVE = '\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** q, Escape, Ctrl+C and Ctrl+D. */
const QUIT_KEYS = ['q', 'Q', '\x1b', '\x03', '\x04'];
const SECOND = 1000;

/** Shows a new frame on each second, until `q` or a signal. Off a screen, the frames follow one another. */
export async function tick(frame: () => string, terminal: Terminal): Promise<void> {
  const { stdin, stdout } = terminal.streams;
  const hasKeys = terminal.isScreen && stdin.isTTY === true;
  const hint = terminal.text({
    fr: `${hasKeys ? 'q' : 'Ctrl+C'} pour quitter`,
    en: `${hasKeys ? 'q' : 'Ctrl+C'} to quit`,
  });
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  const onKey = (key: Buffer): void => {
    if (QUIT_KEYS.includes(key.toString())) stop();
  };
  let timer: NodeJS.Timeout | undefined;
  const show = (): void => {
    if (terminal.isScreen) redraw(`${frame()}\n\n${terminal.style('dim', hint)}`, terminal);
    else terminal.print(`${frame()}\n`);
    timer = setTimeout(show, SECOND - (Date.now() % SECOND));
  };

  for (const signal of SIGNALS) process.on(signal, stop);
  if (terminal.isScreen) stdout.write(ENTER);
  if (hasKeys) {
    stdin.setRawMode?.(true);
    stdin.on('data', onKey).resume();
  }
  try {
    show();
    await stopped;
  } finally {
    clearTimeout(timer);
    if (hasKeys) stdin.off('data', onKey).pause().setRawMode?.(false);
    if (terminal.isScreen) stdout.write(LEAVE);
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
