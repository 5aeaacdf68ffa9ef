import type { VNode } from 'preact';
import { Button, Icon } from '../../ui/button';
import { say, t } from '../../ui/language';
import { countCopies } from '../counts';
import { binder } from '../state/binder';
import { parcel, startExercise } from '../state/intake';
import { attempt } from '../state/messages';

/** Says that copies are waiting for their exercise. */
export function Parcel(): VNode | null {
  if (!parcel.value) return null;
  const { size, fit } = parcel.value;
  const copies = countCopies(size);
  const title = say(fit?.title ?? '');
  return (
    <section class="notice row parcel" role="status">
      <Icon name="folder" />
      <strong>{t(`${copies} en attente.`, `${copies} waiting.`)}</strong>
      <span class="spring">
        {binder.value
          ? t('Il reste à lire votre corrigé.', 'Your solution has yet to be read.')
          : t(
              'Pour quel exercice ? Choisissez-le ci-dessous, ou ouvrez votre corrigé.',
              'For which exercise? Pick it below, or open your solution.',
            )}
      </span>
      {fit && !binder.value && (
        <Button look="primary" onClick={() => attempt(() => startExercise(fit.id))}>
          {t(`Corriger comme « ${title} »`, `Grade as "${title}"`)}
        </Button>
      )}
      <Button look="plain" onClick={() => (parcel.value = undefined)}>
        {t('Oublier ces copies', 'Forget these copies')}
      </Button>
    </section>
  );
}
