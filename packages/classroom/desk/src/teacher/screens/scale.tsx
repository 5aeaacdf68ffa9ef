// The Run, the names, and how verdicts become marks.
import {
  changeSettings,
  taskNames,
  type Book,
  type Exercise,
  type SettingsChange,
} from '@nsi/grader';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { count, decimal, t } from '../../ui/language';
import { NumberField, TextField, useResult } from '../parts/fields';
import { changeBook, report, undo } from '../state/binder';
import { originalOf, revision } from '../state/exercise';
import { scheme } from '../state/grading';
import { attempt, tell } from '../state/messages';

const MAX_POINTS = 1000;

const set = (settings: SettingsChange): void =>
  changeBook((book) => changeSettings(book, settings));

async function revise(book: Book, wishes: Parameters<typeof revision>[1]): Promise<void> {
  changeBook(await revision(book, wishes));
  if (book.copies.length === 0) return;
  tell(
    t(
      'Les copies sont corrigées de nouveau. Vos décisions sont gardées.',
      'The copies are being graded again. Your decisions are kept.',
    ),
    undo,
  );
}

export function Scale({ book }: { readonly book: Book }): VNode {
  const { value: original } = useResult(() => originalOf(book), [scheme.value]);
  const stages = [...new Set(original?.tasks.map(({ stage = 1 }) => stage))].sort((a, b) => a - b);
  const hasFunctions = original?.marker?.sandbox?.functions?.length !== 0;
  return (
    <section class="card scroll stack scale">
      <div class="row">
        <h2 class="spring">{t('Barème', 'Points')}</h2>
        {stages.length > 1 && (
          <label class="row">
            {t('Corriger jusqu’au', 'Grade up to')}
            <select
              value={book.run.stage}
              onChange={({ currentTarget }) =>
                void attempt(() => revise(book, { stage: Number(currentTarget.value) }))
              }
            >
              {stages.map((stage) => (
                <option key={stage} value={stage}>
                  Run {stage}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <p class="quiet">
        {hasFunctions &&
          t(
            'Si votre sujet nomme une fonction autrement, changez son nom ici. ',
            'If your handout has another name for a function, change it here. ',
          )}
        {t(
          'Une tâche à 0 point ne compte pas, mais reste dans le sujet.',
          'A task worth 0 points does not count, but stays in the handout.',
        )}
      </p>
      <Tasks book={book} original={hasFunctions ? original : undefined} />
      <Criteria book={book} />
      <Marks book={book} />
    </section>
  );
}

/** The names can be changed once `original` is known. */
function Tasks({ book, original }: { readonly book: Book; readonly original?: Exercise }): VNode {
  const names = original ? taskNames(original, book) : [];
  const rename = (name: string, wish: string): Promise<void> => {
    const id = original?.tasks[names.indexOf(name)]?.id ?? name;
    return revise(book, { rename: { ...book.run.rename, [id]: wish || id } });
  };
  return (
    <ul class="weights">
      {report.value?.settings.weights.map(({ name, points }, rank) => (
        <li key={rank}>
          {original ? (
            <TextField
              look="code"
              label={t(`Nom de ${name}`, `Name of ${name}`)}
              value={name}
              onCommit={(wish) => rename(name, wish)}
            />
          ) : (
            <code>{name}</code>
          )}
          <NumberField
            label={t(`Points de ${name}`, `Points of ${name}`)}
            value={points}
            max={MAX_POINTS}
            onCommit={(value) => set({ weights: { [name]: value } })}
          />
          <span class="quiet">pts</span>
        </li>
      ))}
    </ul>
  );
}

function Criteria({ book }: { readonly book: Book }): VNode {
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const name = new FormData(form).get('criterion') as string;
    void attempt(() => set({ criteria: { [name]: 2 } })).then(() => form.reset());
  };
  return (
    <>
      <h3>{t('Critères que vous notez vous-même', 'Criteria that you mark yourself')}</h3>
      <ul class="weights">
        {book.settings.criteria.map(({ name, points }) => (
          <li key={name}>
            <span class="row">
              <span class="spring">{name}</span>
              <Button
                icon="trash"
                look="small plain danger"
                label={t(`Retirer ${name}`, `Remove ${name}`)}
                onClick={() => set({ criteria: { [name]: null } })}
              />
            </span>
            <NumberField
              label={t(`Points de ${name}`, `Points of ${name}`)}
              value={points}
              min={0.01}
              max={MAX_POINTS}
              onCommit={(value) => set({ criteria: { [name]: value ?? points } })}
            />
            <span class="quiet">pts</span>
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={add}>
        <input
          autocomplete="off"
          class="spring"
          name="criterion"
          required
          aria-label={t('Nouveau critère', 'New criterion')}
          placeholder={t('Lisibilité, oral…', 'Readability, oral…')}
        />
        <Button icon="add" look="small">
          {t('Ajouter le critère', 'Add the criterion')}
        </Button>
      </form>
    </>
  );
}

function Marks({ book }: { readonly book: Book }): VNode {
  const { outOf, round, partial } = book.settings;
  const [scale, credit] = [t('Note sur', 'Mark out of'), t('Points partiels', 'Partial credit')];
  const { weights = [], criteria = [] } = report.value?.settings ?? {};
  const sum = [...weights, ...criteria].reduce((all, { points }) => all + points, 0);
  const total = count(sum, 'point', 'points');
  return (
    <>
      <h3>{t('Calcul de la note', 'From points to a mark')}</h3>
      <div class="row">
        {t(`Total de ${total}, noté sur`, `${total} in all, marked out of`)}
        <NumberField
          label={scale}
          value={outOf}
          min={1}
          max={MAX_POINTS}
          onCommit={(value) => set({ outOf: value ?? outOf })}
        />
        <label class="row">
          {t('arrondie à', 'rounded to')}
          <select
            value={round}
            onChange={({ currentTarget }) => set({ round: Number(currentTarget.value) })}
          >
            {[0.01, 0.25, 0.5, 1].map((step) => (
              <option key={step} value={step}>
                {decimal(step)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="row">
        {t('Tâche presque juste : jusqu’à', 'A nearly right task: up to')}
        <NumberField
          label={credit}
          value={partial}
          max={100}
          onCommit={(value) => set({ partial: value ?? 0 })}
        />
        {t('% des points', '% of its points')}
      </div>
    </>
  );
}
