import type { Text } from '@nsi/core';
import cliProgress from 'cli-progress';
import type { Terminal } from './terminal';

/** A bar on standard error, drawn only on a screen and wiped at the end. */
export function showProgress(
  total: number,
  terminal: Terminal,
  title: Text = { fr: 'Correction', en: 'Grading' },
): { advance: () => void; remark: (text: string) => void; end: () => void } {
  const { stderr, env } = terminal.streams;
  const bar = new cliProgress.SingleBar(
    {
      stream: stderr,
      format: `${terminal.text(title)} {bar} {value}/{total}{remark}`,
      barsize: 30,
      clearOnComplete: true,
      // Leaves the terminal's own settings alone, so that there is none to restore.
      linewrap: true,
      gracefulExit: false,
    },
    cliProgress.Presets.shades_classic,
  );
  if (env.TERM !== 'dumb') bar.start(total, 0, { remark: '' });
  return {
    advance: () => bar.increment(),
    remark: (remark) => bar.update({ remark }),
    end: () => bar.stop(),
  };
}
