import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { t } from '../../ui/language';
import * as lock from '../state/lock';
import { isRefused, vault } from '../state/shelf';
import { FormDialog } from './dialog';

export function PassphraseDialog(): VNode | null {
  const { asking, isInUse, unencrypted } = lock;
  const mode = asking.value;
  if (!mode) return null;
  const title = {
    open: t('Ouvrir mes classes', 'Open my classes'),
    choose: t('Choisissez une phrase secrète', 'Choose a passphrase'),
    change: t('Changer de phrase secrète', 'Change the passphrase'),
  }[mode];
  const submit = async (form: FormData): Promise<void> => {
    const phrase = form.get('phrase') as string;
    await (mode === 'open' ? lock.open(phrase) : lock.choose(checked(phrase, form.get('again'))));
    if (form.has('earlier')) void lock.takeUnencrypted();
  };
  // A dialog that gives way to the other is closed too.
  const close = (): void => {
    if (asking.value === mode) lock.stopAsking();
  };
  const names = unencrypted.value.join(', ');
  return (
    <FormDialog key={mode} title={title} onSubmit={submit} onClose={close}>
      {mode !== 'open' && (
        <p>
          {t(
            `Elle chiffre ce que ce navigateur garde : noms, copies, notes et corrigés. Vous la donnerez à chaque ouverture du bureau. Prenez quelques mots, d’au moins ${lock.MIN_LENGTH} caractères en tout.`,
            `It encrypts what this browser keeps: names, copies, marks and solutions. You will give it each time you open the desk. Take a few words, of at least ${lock.MIN_LENGTH} characters in all.`,
          )}
        </p>
      )}
      <label class="stack">
        {mode === 'change'
          ? t('Nouvelle phrase secrète', 'New passphrase')
          : t('Phrase secrète', 'Passphrase')}
        <input name="phrase" type="password" autocomplete="off" required autofocus />
      </label>
      {mode !== 'open' && (
        <>
          <label class="stack">
            {t('La même, une seconde fois', 'The same, once more')}
            <input name="again" type="password" autocomplete="off" required />
          </label>
          <p class="notice">
            {t(
              'Si vous l’oubliez, personne ne pourra la retrouver : il ne vous restera que les carnets et les classes enregistrés dans un fichier.',
              'If you forget it, nobody can recover it: only the books and classes that you saved to a file will be left.',
            )}
          </p>
        </>
      )}
      {names && mode !== 'change' && (
        <label>
          <input type="checkbox" name="earlier" defaultChecked />{' '}
          {t(
            `Reprendre et chiffrer les classes de l’ancienne version : ${names}`,
            `Take in and encrypt the earlier version’s classes: ${names}`,
          )}
        </label>
      )}
      {mode === 'open' && (
        <p class="quiet">
          {t(
            'Première fois ici, ou phrase oubliée ? Repartez de zéro, sans rien effacer, puis rouvrez vos fichiers enregistrés.',
            'First time here, or passphrase forgotten? Start afresh, which erases nothing, then open the files that you saved.',
          )}{' '}
          <button type="button" class="link" onClick={() => (asking.value = 'choose')}>
            {t('Choisir une nouvelle phrase', 'Choose a new passphrase')}
          </button>
        </p>
      )}
      {mode === 'choose' && isInUse.value && (
        <button type="button" class="link" onClick={() => (asking.value = 'open')}>
          {t('J’ai déjà une phrase secrète', 'I already have a passphrase')}
        </button>
      )}
    </FormDialog>
  );
}

function checked(phrase: string, again: unknown): string {
  const least = lock.MIN_LENGTH;
  if (phrase.length < least) {
    throw new Error(
      t(`Il faut au moins ${least} caractères.`, `It takes at least ${least} characters.`),
    );
  }
  if (phrase === again) return phrase;
  throw new Error(t('Les deux phrases diffèrent.', 'The two passphrases differ.'));
}

function OpenButton({ look }: { readonly look: string }): VNode {
  return (
    <Button icon="lock" look={`unlock ${look}`} onClick={lock.askToOpen}>
      {lock.isInUse.value
        ? t('Ouvrir mes classes', 'Open my classes')
        : t('Choisir une phrase secrète', 'Choose a passphrase')}
    </Button>
  );
}

/** Says that her work is not being kept, and why. */
export function StorageBanner(): VNode | null {
  if (isRefused.value) {
    return (
      <p class="notice bad banner" role="alert">
        {t(
          'Ce navigateur refuse de garder votre travail : enregistrez le carnet dans un fichier avant de fermer la page.',
          'This browser refuses to keep your work: save the book to a file before you close the page.',
        )}
      </p>
    );
  }
  if (vault.value || lock.atRisk.value.length === 0) return null;
  return (
    <p class="notice banner" role="alert">
      {t(
        'Sans phrase secrète, ce navigateur ne garde rien de votre travail.',
        'With no passphrase, this browser keeps none of your work.',
      )}{' '}
      <OpenButton look="small" />
    </p>
  );
}

/** On the home screen. */
export function LockButtons(): VNode | null {
  if (isRefused.value) return null;
  if (!vault.value) return <OpenButton look={lock.isInUse.value ? 'primary' : 'small plain'} />;
  return (
    <>
      <Button look="small plain" onClick={() => (lock.asking.value = 'change')}>
        {t('Changer de phrase secrète', 'Change the passphrase')}
      </Button>
      <Button icon="lock" look="small lock" onClick={lock.lock}>
        {t('Verrouiller', 'Lock')}
      </Button>
    </>
  );
}

export function UnencryptedNotice(): VNode | null {
  const names = lock.unencrypted.value.join(', ');
  if (!names) return null;
  return (
    <p class="notice row">
      <span class="spring">
        {t(
          `L’ancienne version du bureau a laissé ici des classes non chiffrées : ${names}`,
          `The desk’s earlier version left unencrypted classes here: ${names}`,
        )}
      </span>
      <Button look="small" onClick={lock.takeUnencrypted}>
        {t('Les reprendre', 'Take them in')}
      </Button>
    </p>
  );
}
