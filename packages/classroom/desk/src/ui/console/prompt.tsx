import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../button';
import { t } from '../language';
import type { Session } from './session';

const MAX_ROWS = 6;
/** As at Python's prompt, a block goes on until an empty line. */
const IN_BLOCK = /(?:^|\n)(?:([ \t]*).*:|([ \t]+)\S.*)$/;

/** The one field for commands and for answers. The arrows bring back the commands in `history`. */
export function Prompt({ session, history }: { session: Session; history: string[] }): VNode {
  const state = session.state.value;
  const [text, setText] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  const age = useRef(0);

  // A question takes the keyboard, unless she has gone to type elsewhere meanwhile.
  useLayoutEffect(() => {
    const isTyping = document.activeElement?.matches('input, textarea, [contenteditable=true]');
    if (state === 'asking' && !isTyping) field.current?.focus();
  }, [state]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const [typed, now] = [field.current?.value ?? '', session.state.value];
    if (now !== 'asking' && !typed.trim()) return;
    if (now === 'idle' && history.at(-1) !== typed.trim()) history.push(typed.trim());
    session.enter(now === 'idle' ? typed.trim() : typed);
    age.current = 0;
    setText('');
    if (field.current) field.current.value = '';
    field.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey, shiftKey, isComposing } = event;
    const area = event.currentTarget as HTMLTextAreaElement;
    const [before, after] = [
      area.value.slice(0, area.selectionStart),
      area.value.slice(area.selectionEnd),
    ];
    if (ctrlKey && key === 'c' && state !== 'idle' && before + after === area.value) session.stop();
    if (altKey || ctrlKey || metaKey || isComposing || (shiftKey && state === 'idle')) return;
    const block = state === 'idle' && !after && IN_BLOCK.exec(before);
    const isUp = key === 'ArrowUp' && !before.includes('\n') && age.current < history.length;
    const isDown = key === 'ArrowDown' && !after.includes('\n') && age.current > 0;
    if (key === 'Enter' && !block) submit(event);
    else if (key === 'Enter' && block) {
      event.preventDefault();
      setText((area.value = `${before}\n${block.at(2) ?? `${block[1]}    `}`));
    } else if (state === 'idle' && (isUp || isDown)) {
      event.preventDefault();
      age.current += isUp ? 1 : -1;
      setText(history[history.length - age.current] ?? '');
    }
  };

  const label = {
    idle: t('Appel à essayer', 'Call to try'),
    asking: t('Votre réponse', 'Your answer'),
    running: t('Python travaille…', 'Python is at work…'),
  }[state];
  return (
    <form class={`prompt ${state}`} onSubmit={submit}>
      <code aria-hidden="true">{{ idle: '>>>', asking: '?', running: '…' }[state]}</code>
      <textarea
        ref={field}
        wrap="off"
        rows={Math.min(text.split('\n').length, MAX_ROWS)}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        aria-label={label}
        placeholder={label}
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button icon="next" look="small" label={t('Envoyer', 'Send')} />
    </form>
  );
}
