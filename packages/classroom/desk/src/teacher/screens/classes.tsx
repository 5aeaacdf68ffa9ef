// On the home screen: the classes and tournaments that this browser keeps for her.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { locale, t } from '../../ui/language';
import { countCopies, countPupils } from '../counts';
import { Cover } from '../parts/cover';
import { LockButtons } from '../parts/passphrase';
import { classesIn, erase, listOf, target, type SchoolClass } from '../state/classes';
import { attempt } from '../state/messages';
import { saveClass } from '../state/outputs';
import { addressOf, type Tab } from '../state/route';
import type { Binder } from '../state/shelf';

interface Props {
  readonly binders: readonly Binder[];
}

export function Classes({ binders }: Props): VNode | null {
  if (binders.length === 0) return null;
  const contests = binders.filter(({ contest }) => contest);
  return (
    <>
      <div class="row">
        <h2 class="spring">{t('Mes classes', 'My classes')}</h2>
        <LockButtons />
      </div>
      <div class="classes">
        {classesIn(binders).map((one) => (
          <ClassCard key={one.id} its={one} />
        ))}
        {contests.length > 0 && (
          <section class="card">
            <h3>{t('Tournois', 'Tournaments')}</h3>
            <Lines binders={contests} />
          </section>
        )}
      </div>
    </>
  );
}

/** Says which class the exercise that she picks is for. The classes make way for the catalogue. */
export function Target({ name }: { readonly name: string }): VNode {
  const notice = useRef<HTMLElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <section ref={notice} class="notice row parcel" role="status" tabIndex={-1}>
      <strong>{t(`Nouveau devoir de ${name}.`, `New assignment of ${name}.`)}</strong>
      <span class="spring">
        {t(
          'Choisissez son exercice, ou ouvrez votre corrigé.',
          'Pick its exercise, or open your solution.',
        )}
      </span>
      <Button look="plain" onClick={() => (target.value = undefined)}>
        {t('Revenir à mes classes', 'Back to my classes')}
      </Button>
    </section>
  );
}

function ClassCard({ its }: { readonly its: SchoolClass }): VNode {
  const { id, name, assignments } = its;
  const size = listOf(its).length;
  return (
    <section class="card" aria-label={name}>
      <div class="row">
        <h3>{name}</h3>
        <small class="spring quiet">{size > 0 && countPupils(size)}</small>
        <Button
          icon="download"
          look="small plain"
          label={t(`Enregistrer la classe ${name}`, `Save the class ${name}`)}
          onClick={() => attempt(() => saveClass(its))}
        />
        <Bin name={name} binders={assignments} />
      </div>
      <Lines binders={assignments} />
      <div class="row">
        <Button icon="add" look="small" onClick={() => (target.value = { id, name })}>
          {t('Nouveau devoir', 'New assignment')}
        </Button>
        <a class="button small plain" href={addressOf('year', undefined, assignments.at(-1)?.id)}>
          {t('Notes de l’année', 'The year’s marks')}
        </a>
      </div>
    </section>
  );
}

function Lines({ binders }: Props): VNode {
  return (
    <ul>
      {binders.toReversed().map((one) => (
        <li key={one.id}>
          <Cover
            id={one.contest?.game ?? (one.book?.exercise.source ? '' : one.book?.exercise.id) ?? ''}
          />
          <a href={addressOf(firstTabOf(one), undefined, one.id)}>
            <strong>{one.name}</strong>
            <small class="quiet">{summaryOf(one)}</small>
          </a>
          {(one.contest ?? binders.length > 1) && <Bin name={one.name} binders={[one]} />}
        </li>
      ))}
    </ul>
  );
}

function Bin({ name, binders }: Props & { readonly name: string }): VNode {
  return (
    <Button
      icon="trash"
      look="small plain danger"
      label={t(`Effacer ${name} de cet ordinateur`, `Erase ${name} from this computer`)}
      onClick={() => attempt(() => erase(name, binders))}
    />
  );
}

function summaryOf({ book, contest, changedAt, isFiled }: Binder): string {
  const size = (book ?? contest)?.copies.length ?? 0;
  const day = new Date(changedAt).toLocaleDateString(locale.value, {
    day: 'numeric',
    month: 'short',
  });
  const filing = isFiled
    ? t('carnet enregistré', 'book saved')
    : t('carnet à enregistrer', 'book to save');
  const parts = [countCopies(size), day];
  return [...parts, ...(book ? [filing] : [])].join(' · ');
}

function firstTabOf({ book, contest }: Binder): Tab {
  if (contest) return contest.result ? 'standings' : 'tournament';
  return book?.copies.length ? 'class' : 'exercise';
}
