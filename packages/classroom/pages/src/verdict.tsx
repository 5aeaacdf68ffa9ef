import type { Locale } from '@nsi/core';
import type { Drawing } from '@nsi/turtle';
import type { ComponentChildren, VNode } from 'preact';
import { Pre } from './blocks';
import { Picture } from './picture';
import { MARK_WORDS } from './words';

/** `waiting` is for a task that cannot be tried until another works, `untried` for one with no case. */
export type Status = 'passed' | 'failed' | 'missing' | 'waiting' | 'untried';

interface Place {
  readonly file: string;
  readonly line: number;
}

type Case = Readonly<
  Record<'call' | 'expected' | 'got', string> &
    Partial<Record<'picture' | 'assertion' | 'output', string>>
>;

interface Props {
  /** What is shown of the grader's `TaskReport`. */
  readonly task: {
    readonly id: string;
    readonly status: Status;
    readonly message: string;
    readonly mistake?: { readonly name: string };
    readonly location?: Place;
    readonly drawing?: Drawing;
    readonly counterexample?: Case;
  };
  readonly locale: Locale;
  readonly status?: Status;
  readonly anchor?: string;
  /** For a page that may be printed, where nothing is folded away. */
  readonly isOnPaper?: boolean;
  readonly onLocate?: (location: Place) => void;
  /** Offers to run the failing case's test. */
  readonly onTry?: (test: string) => void;
  /** Goes at the end of the heading: the points, say. */
  readonly children?: ComponentChildren;
}

/** A status, as a sign that is read aloud. */
export function Sign({ status, locale }: Required<Pick<Props, 'status' | 'locale'>>): VNode {
  const words = MARK_WORDS[locale];
  const name = words.status[status];
  return (
    <span class={`sign ${status}`} role="img" aria-label={name} title={name}>
      {words.sign[status]}
    </span>
  );
}

/** What the grader found of one task. */
export function Verdict(props: Props): VNode {
  const { task, locale, status = task.status, anchor, isOnPaper, onLocate, onTry } = props;
  const { id, location, message, mistake, drawing, counterexample } = task;
  const words = MARK_WORDS[locale];
  const test = counterexample?.assertion;
  return (
    <article class={`verdict ${status}`} id={anchor}>
      <div class="heading">
        <Sign status={status} locale={locale} />
        <h3>{id}</h3>
        {location && onLocate && (
          <button type="button" class="link" onClick={() => onLocate(location)}>
            {words.line} {location.line}
          </button>
        )}
        <span class="spring" />
        {props.children}
      </div>
      {status !== 'passed' && <p class="prose">{message}</p>}
      {mistake && <p class="mistake">{words.labelled(words.mistake, mistake.name)}</p>}
      {drawing && <Picture drawing={drawing} label={words.drawingOf(id)} />}
      {counterexample && isOnPaper && <h4 class="on-screen">{words.example}</h4>}
      {counterexample && <Example {...counterexample} locale={locale} />}
      {test !== undefined && (
        <details class="code" open={isOnPaper}>
          <summary>{isOnPaper ? words.paste : words.test}</summary>
          <Pre text={test} />
        </details>
      )}
      {test !== undefined && onTry && (
        <button type="button" class="link retry" onClick={() => onTry(test)}>
          {words.retry}
        </button>
      )}
    </article>
  );
}

function Example(props: Case & Pick<Props, 'locale'>): VNode {
  const { picture, call, expected, got, output, locale } = props;
  const field = (name: 'call' | 'expected' | 'got' | 'printed', text: string): VNode => (
    <div class={name}>
      <dt>{MARK_WORDS[locale][name]}</dt>
      <dd>
        <Pre text={text} />
      </dd>
    </div>
  );
  return (
    <div class="example">
      {picture !== undefined && <Pre text={picture} />}
      <dl class={expected.includes('\n') && got.includes('\n') ? 'abreast' : undefined}>
        {field('call', call)}
        {field('expected', expected)}
        {field('got', got)}
        {output !== undefined && output.trim() !== got.trim() && field('printed', output)}
      </dl>
    </div>
  );
}
