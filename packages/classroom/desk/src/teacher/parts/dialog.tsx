import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { t } from '../../ui/language';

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
