// A call of the teacher's own on a pupil's code. It changes no mark.
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Book, Copy } from '@nsi/grader';
import { Sandbox, type CallError, type Outcome } from '@nsi/sandbox';
import { Picture } from '@nsi/pages';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { explain, t } from '../../ui/language';
import { sourceOf } from '../state/exercise';

/** It stays from one copy to the next, to be tried on each. */
const typed = signal('');
const MAX_ROWS = 6;

/** Puts a failing case in the field and runs it, showing the result in place of asserting it. */
export function tryAgain(test: string): void {
  typed.value = test.trim().replace(/(?<=^|\n)assert (\w[\w.]*\(.*\)) (==|is) .*$/, '$1');
  const field = document.querySelector<HTMLTextAreaElement>('.trial textarea');
  field?.focus();
  // The form refuses to be sent while its field has not been drawn again.
  requestAnimationFrame(() => field?.form?.requestSubmit());
}

async function tryCall(
  book: Book,
  copy: Copy,
  source: string,
  signal: AbortSignal,
): Promise<Outcome> {
  const called = source.match(/[\p{L}_][\p{L}\d_]*(?=\()/gu) ?? [];
  const functions = [...new Set([...called, ...book.exercise.tasks.map(({ name }) => name)])];
  const beside = Object.entries({ ...copy.data, ...sourceOf(book)?.data });
  const data = Object.fromEntries(beside.map(([path, text]) => [path, fromBase64(text)]));
  const sandbox = await Sandbox.open(copy.files, { functions, data, signal });
  try {
    // The call is made in the file of the first function that it names.
    const name = functions.find((one) => sandbox.program.functions.has(one));
    if (name !== undefined) return await sandbox.call({ name, source });
    throw new Error(
      t('La copie ne définit pas cette fonction.', 'The copy does not define this function.'),
    );
  } finally {
    await sandbox.close();
  }
}

function describe({ kind, type, message, line }: CallError): string {
  if (kind === 'memory') return t('Mémoire épuisée.', 'Out of memory.');
  if (kind === 'crashed') return t('Python s’est arrêté.', 'Python stopped.');
  if (kind === 'timeout' || kind === 'killed')
    return t('L’appel ne se termine pas.', 'The call does not end.');
  return `${type}: ${message}${line ? ` (${t('ligne', 'line')} ${line})` : ''}`;
}

export function Trial({ book, copy }: { book: Book; copy: Copy }): VNode {
  const [asked, ask] = useState<{ source: string } | undefined>(undefined);
  const [answer, setAnswer] = useState<Outcome | string | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    setAnswer(undefined);
    if (asked) {
      void tryCall(book, copy, asked.source, stop.signal)
        .catch(explain)
        .then((found) => stop.signal.aborted || setAnswer(found));
    }
    return () => stop.abort();
  }, [asked]);
  const defined = /^(?:def|class) +([\p{L}\d_]+) *(\( *\))?/mu.exec(
    Object.values(copy.files).join('\n'),
  );
  const hint = defined ? `${defined[1]}(${defined[2] ? '' : '…'})` : '';
  const lines = asked?.source.trim().split('\n') ?? [];
  const lastLine = lines.length > 1 ? `${lines[lines.length - 1]} ` : '';
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    ask({ source: typed.value });
  };
  return (
    <div class="trial">
      <form class="row" onSubmit={submit}>
        <code aria-hidden="true">{'>>>'}</code>
        <textarea
          class="spring code"
          required
          wrap="off"
          rows={Math.min(typed.value.split('\n').length, MAX_ROWS)}
          spellcheck={false}
          aria-label={t('Appel à essayer', 'Call to try')}
          title={t('Maj+Entrée ajoute une ligne', 'Shift+Enter adds a line')}
          placeholder={hint}
          onKeyDown={onKeyDown}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <Button icon="play" look="small">
          {t('Essayer cet appel', 'Try this call')}
        </Button>
      </form>
      <output>
        {asked && answer === undefined && (
          <span class="busy">{t('Python travaille…', 'Python is at work…')}</span>
        )}
        {typeof answer === 'string' && <pre class="notice bad">{answer}</pre>}
        {typeof answer === 'object' && (
          <>
            {answer.output && <pre>{answer.output}</pre>}
            {answer.error ? (
              <pre class="notice bad">{describe(answer.error)}</pre>
            ) : (
              <pre class="notice calm">{`${lastLine}→ ${answer.repr}`}</pre>
            )}
            {answer.drawing && (
              <Picture drawing={answer.drawing} label={t('Dessin obtenu', 'What it drew')} />
            )}
          </>
        )}
      </output>
    </div>
  );
}
