import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LOGO } from '../page';
import { Button } from '../ui/button';
import { t } from '../ui/language';
import { claim, enter } from './actions';
import { sheet } from './sheet';
import { decline, unclaimed } from './unclaimed';

/** A password field would have the browser offer to remember, and then list, her name. */
const PRIVATE = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

export function Who(): VNode {
  const [isBusy, setBusy] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    setBusy(true);
    void enter(form.get('who') as string, form.get('word') as string);
  };
  return (
    <main class="who">
      <form class="card stack" autocomplete="off" onSubmit={submit}>
        <div class="row">
          <img src={LOGO} alt="" />
          <h1 class="spring">{sheet.title}</h1>
        </div>
        <h2>{t('Qui travaille ?', 'Who is working?')}</h2>
        <label class="stack">
          {t('Prénom et nom', 'First name and surname')}
          <input {...PRIVATE} name="who" required autofocus maxLength={80} pattern=".*\p{L}.*" />
        </label>
        <label class="stack">
          {t('Mot secret (facultatif)', 'Secret word (optional)')}
          <input {...PRIVATE} name="word" class="secret" aria-describedby="why" />
        </label>
        <label>
          <input type="checkbox" /> {t('Montrer le mot', 'Show the word')}
        </label>
        <p id="why" class="quiet">
          {t(
            'Sans mot secret, qui tape votre nom sur cet ordinateur voit votre travail. Un mot oublié ne se retrouve pas : il ne reste alors que vos fichiers enregistrés.',
            'With no secret word, whoever types your name on this computer sees your work. A forgotten word cannot be recovered: only the files that you saved are then left.',
          )}
        </p>
        <Button icon="next" look="primary" disabled={isBusy}>
          {t('Commencer', 'Start')}
        </Button>
      </form>
    </main>
  );
}

export function Unclaimed(): VNode | null {
  const one = unclaimed.value.at(0);
  if (!one) return null;
  return (
    <div class="notice row unclaimed">
      <details class="spring">
        <summary>
          {t(
            'Ce navigateur garde un travail sans nom sur cet exercice. Est-ce le vôtre ?',
            'This browser holds a work on this exercise that has no name. Is it yours?',
          )}
        </summary>
        <pre tabIndex={0}>{Object.values(one.work.files).join('\n')}</pre>
      </details>
      <Button look="small" onClick={() => claim(one)}>
        {t('C’est le mien', 'It is mine')}
      </Button>
      <Button look="small" onClick={() => decline(one)}>
        {t('Non', 'No')}
      </Button>
    </div>
  );
}
