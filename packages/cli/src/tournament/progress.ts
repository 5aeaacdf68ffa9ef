import type { Progress } from '@nsi/arena';
import type { Text } from '@nsi/core';
import { showProgress } from '../progress';
import type { Terminal } from '../terminal';

const PHASES: Record<Progress['phase'], Text> = {
  loading: { fr: 'Chargement', en: 'Loading' },
  playing: { fr: 'Parties', en: 'Games' },
  reviewing: { fr: 'Analyse', en: 'Review' },
};

/** No more precise than an estimate can be. */
function roughly(seconds: number): string {
  if (seconds < 55) return `${Math.max(1, Math.ceil(seconds / 5)) * 5} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** A bar for each phase, and before the first game a line that says how long they will all take. */
export function followProgress(terminal: Terminal): {
  onProgress: (progress: Progress) => void;
  end: () => void;
} {
  let bar: ReturnType<typeof showProgress> | undefined;
  const end = (): void => bar?.end();
  function onProgress({ phase, done, total, secondsLeft }: Progress): void {
    const time = secondsLeft === null ? '' : roughly(secondsLeft);
    if (done > 0) {
      bar?.remark(time && terminal.say(` · encore ${time}`, ` · ${time} left`));
      return bar?.advance();
    }
    end();
    if (phase === 'playing') {
      const s = total > 1 ? 's' : '';
      terminal.note({
        fr: `${total} partie${s} à jouer : environ ${time}.`,
        en: `${total} game${s} to play: about ${time}.`,
      });
    }
    bar = showProgress(total, terminal, PHASES[phase]);
  }
  return { onProgress, end };
}
