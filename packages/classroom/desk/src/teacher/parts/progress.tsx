// The bar under the header, while copies are graded or a tournament is played.
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button';
import { count, t } from '../../ui/language';
import { book } from '../state/binder';
import { running } from '../state/contest';
import { isStopped, waiting } from '../state/grading';

interface BarProps {
  readonly name: string;
  readonly done: number;
  readonly total: number;
  readonly isPaused?: boolean;
  readonly onToggle: () => void;
  readonly children: ComponentChildren;
}

function Bar({ name, done, total, isPaused, onToggle, children }: BarProps): VNode {
  return (
    <section class="progress" aria-label={t('Avancement', 'Progress')}>
      <strong class={isPaused ? '' : 'busy'}>{name}</strong>
      <progress aria-label={name} max={total} value={done} />
      {children}
      <Button icon={isPaused ? 'play' : 'stop'} look="small" onClick={onToggle}>
        {isPaused ? t('Reprendre', 'Resume') : t('Arrêter', 'Stop')}
      </Button>
    </section>
  );
}

export function GradingProgress(): VNode | null {
  if (waiting.value === 0) return null;
  const [total, isPaused] = [book.value?.copies.length ?? 0, isStopped.value];
  return (
    <Bar
      name={
        isPaused ? t('Correction arrêtée', 'Grading stopped') : t('Correction en cours', 'Grading')
      }
      done={total - waiting.value}
      total={total}
      isPaused={isPaused}
      onToggle={() => (isStopped.value = !isPaused)}
    >
      {waiting.value === total && !isPaused
        ? t('Python démarre…', 'Python is starting…')
        : count(
            waiting.value,
            t('copie restante', 'copy left'),
            t('copies restantes', 'copies left'),
          )}
    </Bar>
  );
}

export function TournamentProgress(): VNode | null {
  if (!running.value) return null;
  const { stop, progress } = running.value;
  const { phase = 'loading', done = 0, total = 1, secondsLeft = null } = progress ?? {};
  const name = {
    loading: t('Essai des robots', 'Trying the bots'),
    playing: t('Parties en cours', 'Playing'),
    reviewing: t('Analyse des parties', 'Going over the games'),
  }[phase];
  const minutes = Math.ceil((secondsLeft ?? 0) / 60);
  return (
    <Bar name={name} done={done} total={total} onToggle={() => stop.abort()}>
      {progress && `${done} / ${total}`}
      {minutes > 0 && t(` · environ ${minutes} min`, ` · about ${minutes} min`)}
    </Bar>
  );
}
