import type { Book } from '@nsi/grader';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { download, downloadZip } from '../../ui/files';
import { t } from '../../ui/language';
import { Statement } from '../../ui/statement';
import { handoutsOf, pupilPageOf, statementOf } from '../handouts';
import { useResult } from '../parts/fields';
import { scheme } from '../state/grading';
import { attempt } from '../state/messages';
import { stem } from '../state/outputs';
import { openSolution, reloads } from '../state/own-solution';
import { addressOf } from '../state/route';
import type { Binder } from '../state/shelf';
import { Scale } from './scale';
import { Solution } from './solution';

export function ExerciseScreen({ open }: { readonly open: Binder }): VNode {
  const { book, draft } = open;
  const source = openSolution();
  const [isEditing, setEditing] = useState(draft !== undefined);
  const [reloadsAtFirst] = useState(reloads.value);
  const isFresh = reloads.value > reloadsAtFirst;
  useLayoutEffect(() => setEditing((was) => was || isFresh), [reloads.value]);
  const applied = (of: Book): Book => {
    if (draft === undefined || JSON.stringify(draft) === JSON.stringify(of.exercise.source))
      return of;
    throw new Error(
      t(
        'Vos modifications ne sont pas encore appliquées : cliquez d’abord sur « Vérifier et appliquer ».',
        'Your changes are not applied yet: first click "Check and apply".',
      ),
    );
  };
  const saveHandouts = async (of: Book): Promise<void> =>
    downloadZip(`${stem()}-${t('sujet', 'handouts')}.zip`, await handoutsOf(applied(of)));
  const savePage = async (of: Book): Promise<void> => download(...(await pupilPageOf(applied(of))));
  const actions = book && (
    <div class="row">
      <h2 class="spring title">{book.exercise.title}</h2>
      {source && (
        <Button icon={isEditing ? 'table' : 'code'} onClick={() => setEditing(!isEditing)}>
          {isEditing
            ? t('Énoncé et barème', 'Statement and points')
            : t('Modifier le corrigé', 'Edit the solution')}
        </Button>
      )}
      <Button
        icon="download"
        onClick={() => attempt(() => saveHandouts(book), t('Préparation…', 'Preparing…'))}
      >
        {t('Télécharger le sujet pour les élèves', 'Download the pupils’ handouts')}
      </Button>
      <Button
        icon="download"
        onClick={() => attempt(() => savePage(book), t('Préparation…', 'Preparing…'))}
      >
        {t('Page de l’élève', 'The pupil’s page')}
      </Button>
      <a class="button primary" href={addressOf('class')}>
        {t('Passer aux copies', 'On to the copies')}
        <Icon name="next" />
      </a>
    </div>
  );
  return (
    <main class="screen stack">
      {actions}
      {source && (isEditing || !book) ? (
        <Solution key={reloads.value} open={open} source={source} isFresh={isFresh} />
      ) : (
        book && (
          <div class="columns">
            <StatementCard book={book} />
            <Scale book={book} />
          </div>
        )
      )}
    </main>
  );
}

function StatementCard({ book }: { readonly book: Book }): VNode {
  const { value, error } = useResult(() => statementOf(book), [scheme.value, book.settings]);
  return (
    <section class="card scroll" aria-label={t('Énoncé', 'Statement')} tabIndex={0}>
      {error !== undefined && <p class="notice prose">{error}</p>}
      {value !== undefined && <Statement html={value} />}
      {(value ?? error) === undefined && (
        <p class="busy">{t('Préparation de l’énoncé…', 'Preparing the statement…')}</p>
      )}
    </section>
  );
}
