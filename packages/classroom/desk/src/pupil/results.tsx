import type { TaskReport } from '@nsi/grader';
import { Verdict, type Status } from '@nsi/pages';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { locale, t } from '../ui/language';
import type { Line, Outcome } from './check';
import { outcome, running } from './checking';
import { work } from './work';

type Locate = (location: NonNullable<TaskReport['location']>) => void;

export function Results({ onLocate }: { readonly onLocate: Locate }): VNode {
  const found = running.value ? undefined : outcome.value;
  useEffect(() => {
    document.querySelector('.verdict.failed')?.scrollIntoView({ block: 'nearest' });
  }, [found]);
  return (
    <>
      <div role="status">
        {found ? (
          <Summary {...found} />
        ) : (
          <p class={running.value ? 'notice calm busy' : 'notice calm'}>
            {running.value
              ? t('Vérification en cours…', 'Checking…')
              : t(
                  'Écrivez votre programme, puis appuyez sur « Vérifier » (Ctrl + Entrée).',
                  'Write your program, then press "Check" (Ctrl + Enter).',
                )}
          </p>
        )}
      </div>
      {found && found.copy.files !== work.value.files && (
        <p class="notice">
          {t(
            'Le programme a changé depuis : vérifiez-le à nouveau.',
            'The program has changed since: check it again.',
          )}
        </p>
      )}
      {found?.lines.length === 0 && <Notes {...found} />}
      {found?.lines.map((line) => (
        <Verdict
          locale={locale.value}
          key={line.task.id}
          task={shown(line)}
          status={line.status}
          onLocate={onLocate}
        />
      ))}
      {found && found.lines.length > 0 && <Notes {...found} />}
    </>
  );
}

/** A waiting function's failure may be none of its own. */
function shown({ task, status }: Line): TaskReport {
  if (status !== 'waiting') return task;
  return {
    ...task,
    location: undefined,
    mistake: undefined,
    counterexample: undefined,
    drawing: undefined,
  };
}

function Summary({ lines }: Outcome): VNode {
  if (lines.length === 0) {
    return (
      <h2 class="notice bad">
        {t('Le programme n’a pas pu être essayé.', 'The program could not be tried.')}
      </h2>
    );
  }
  const counted = (wanted: Status): number =>
    lines.filter(({ status }) => status === wanted).length;
  const [passed, untried] = [counted('passed'), counted('untried')];
  const all = lines.length - untried;
  return (
    <div class={passed === all && untried === 0 ? 'summary notice good' : 'summary notice calm'}>
      {all > 0 && (
        <>
          <h2>{t(`Réussi : ${passed} sur ${all}`, `Passed: ${passed} of ${all}`)}</h2>
          <progress value={passed} max={all} aria-hidden="true" />
        </>
      )}
      <p>
        {untried > 0 &&
          t(`Sans exemple à essayer : ${untried}. `, `With no example to try: ${untried}. `)}
        {t(
          'Ce n’est pas une note : la correction essaie d’autres cas.',
          'This is not a mark: the marking tries other cases.',
        )}
      </p>
    </div>
  );
}

function Notes({ notes }: Outcome): VNode | null {
  if (notes.length === 0) return null;
  return (
    <div class="notice notes">
      <h3>{t('Remarques', 'Remarks')}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
