import type { Counterexample, TaskReport } from '@nsi/grader';
import { toSvg, type Drawing } from '@nsi/turtle';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from './language';

/** `waiting` is for a function that cannot be tried until another works, `untried` for one with no case. */
export type Status = TaskReport['status'] | 'waiting' | 'untried';

/** The statuses, told apart without colour. */
export function Sign({ status }: { readonly status: Status }): VNode {
  const [sign, name] = {
    passed: ['✓', t('réussie', 'passed')],
    failed: ['✗', t('à corriger', 'to fix')],
    missing: ['–', t('manquante', 'missing')],
    waiting: ['…', t('en attente', 'waiting')],
    untried: ['?', t('non essayée', 'not tried')],
  }[status];
  return (
    <span class={`sign ${status}`} role="img" aria-label={name} title={name}>
      {sign}
    </span>
  );
}

export function Picture({ drawing, label }: { drawing: Drawing; label: string }): VNode {
  const source = useMemo(() => encodeURIComponent(toSvg(drawing)), [drawing]);
  return <img class="drawing" src={`data:image/svg+xml,${source}`} alt={label} />;
}

interface Props {
  readonly task: TaskReport;
  readonly status?: Status;
  readonly onLocate?: (location: NonNullable<TaskReport['location']>) => void;
  /** Offers to run the failing case's test. */
  readonly onTry?: (test: string) => void;
  /** Goes at the end of the heading: the points, say. */
  readonly children?: ComponentChildren;
}

/** What the grader found of one task. */
export function Verdict({ task, status = task.status, onLocate, onTry, children }: Props): VNode {
  const { id, location, message, mistake, drawing, counterexample } = task;
  const test = counterexample?.assertion;
  return (
    <article class={`verdict ${status}`}>
      <div class="heading">
        <Sign status={status} />
        <h3>{id}</h3>
        {location && onLocate && (
          <button type="button" class="link" onClick={() => onLocate(location)}>
            {t('ligne', 'line')} {location.line}
          </button>
        )}
        <span class="spring" />
        {children}
      </div>
      {status !== 'passed' && <p class="prose">{message}</p>}
      {mistake && (
        <p class="mistake">
          {t('Erreur probable :', 'Likely mistake:')} {mistake.name}
        </p>
      )}
      {drawing && <Picture drawing={drawing} label={t(`Dessin de ${id}`, `Drawing of ${id}`)} />}
      {counterexample && <Example {...counterexample} />}
      {test !== undefined && onTry && (
        <button type="button" class="link retry" onClick={() => onTry(test)}>
          {t('Rejouer ce cas', 'Run this case')}
        </button>
      )}
    </article>
  );
}

function Example({ picture, call, expected, got, output, assertion }: Counterexample): VNode {
  const fields = [
    [t('Appel', 'Call'), call, ''],
    [t('Attendu', 'Expected'), expected, 'expected'],
    [t('Obtenu', 'Got'), got, 'got'],
    [t('Affiché', 'Printed'), output?.trim() === got.trim() ? undefined : output, ''],
  ];
  return (
    <div class="example">
      {picture !== undefined && <pre>{picture}</pre>}
      <dl class={expected.includes('\n') && got.includes('\n') ? 'abreast' : undefined}>
        {fields
          .filter(([, value]) => value !== undefined)
          .map(([name, value, look]) => (
            <div key={name} class={look && 'compared'}>
              <dt>{name}</dt>
              <dd>
                <pre class={look}>{value}</pre>
              </dd>
            </div>
          ))}
      </dl>
      {assertion !== undefined && (
        <details>
          <summary>
            {t('Un test à coller dans le programme', 'A test to paste in the program')}
          </summary>
          <pre>{assertion}</pre>
        </details>
      )}
    </div>
  );
}
