import cliProgress from 'cli-progress';
import type { Terminal } from '../terminal';

/** A bar on standard error, drawn only on a screen and wiped at the end. */
export function showProgress(
  total: number,
  terminal: Terminal,
): { advance: () => void; end: () => void } {
  const { stderr, env } = terminal.streams;
  const bar = new cliProgress.SingleBar(
    {
      stream: stderr,
      format: `${terminal.text({ fr: 'Correction', en: 'Grading' })} {bar} {value}/{total}`,
      barsize: 30,
      clearOnComplete: true,
      // Leaves the terminal's own settings alone, so that there is none to restore.
      linewrap: true,
      gracefulExit: false,
    },
    cliProgress.Presets.shades_classic,
  );
  if (env.TERM !== 'dumb') bar.start(total, 0);
  return { advance: () => bar.increment(), end: () => bar.stop() };
}
