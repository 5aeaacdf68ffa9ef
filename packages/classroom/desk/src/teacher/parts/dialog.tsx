import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { explain, t } from '../../ui/language';
import { question } from '../state/messages';

interface Props {
  readonly title: string;
  readonly look?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, look = '', onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    return () => opened?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`card ${look}`} aria-label={title} onClose={onClose}>
      <div class="row">
        <h2 class="spring">{title}</h2>
        <Button icon="close" look="small plain" label={t('Fermer', 'Close')} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface FormProps {
  readonly title: string;
  /** If it throws, the form stays open and says why. */
  readonly onSubmit: (form: FormData) => unknown;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function FormDialog({ title, onSubmit, onClose, children }: FormProps): VNode {
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    try {
      await onSubmit(new FormData(event.currentTarget as HTMLFormElement));
      onClose();
    } catch (error) {
      setProblem(explain(error));
      // What she cannot read, she types again.
      document.querySelector<HTMLInputElement>('[type=password]:focus')?.select();
    }
    setBusy(false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" autocomplete="off" onSubmit={(event) => void submit(event)}>
        {children}
        {problem && (
          <p class="notice bad" role="alert">
            {problem}
          </p>
        )}
        <Button icon="check" look="primary" disabled={isBusy}>
          {t('Valider', 'Confirm')}
        </Button>
      </form>
    </Dialog>
  );
}

export function Question(): VNode | null {
  if (!question.value) return null;
  const { title, lines, answers, dismiss } = question.value;
  return (
    <Dialog title={title} onClose={dismiss}>
      <p class="prose">{lines.join('\n')}</p>
      <div class="row">
        {answers.map(([label, give], at) => (
          <Button key={label} look={at === 0 ? 'primary' : ''} onClick={give}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
