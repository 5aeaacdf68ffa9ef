// The class over its assignments: the year's marks, and what comes next.
import { setClassList, yearCsv, yearOf, type Book, type Year, type YearCell } from '@nsi/grader';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/button';
import { download } from '../../ui/files';
import { decimal, locale, t } from '../../ui/language';
import { useResult } from '../parts/fields';
import { useBinders } from '../parts/use-binders';
import { change, changeBook, undo } from '../state/binder';
import * as classes from '../state/classes';
import type { SchoolClass } from '../state/classes';
import { originalOf } from '../state/exercise';
import { scheme } from '../state/grading';
import { attempt, tell } from '../state/messages';
import { fileName, saveClass } from '../state/outputs';
import { addressOf, go } from '../state/route';
import type { Binder } from '../state/shelf';

interface Props {
  readonly open: Binder;
  readonly its: SchoolClass;
}

export function YearScreen({ open }: { readonly open: Binder }): VNode {
  const stored = useBinders();
  const binders = useMemo(
    () => stored && [...stored.filter(({ id }) => id !== open.id), open],
    [stored, open],
  );
  const all = classes.classesIn(binders?.toSorted((a, b) => a.createdAt - b.createdAt) ?? []);
  const its = all.find(({ id }) => id === open.class?.id);
  const marked = its?.assignments.filter(({ book }) => book) ?? [];
  const year = useMemo(() => yearOf(marked.flatMap(({ book }) => book ?? [])), [binders]);
  if (!its) return <main class="screen" />;
  const titles = marked.map(({ name }) => name);
  const saveTable = (): void =>
    download(`${fileName(its.name, t('annee', 'year'))}.csv`, yearCsv(year, titles, locale.value));
  const begin = (): void => {
    classes.target.value = classes.labelOf(its);
    go('#');
  };
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">{t(`L’année de ${its.name}`, `${its.name}: the year`)}</h2>
        <Button icon="book" onClick={() => attempt(() => saveClass(its))}>
          {t('Enregistrer la classe', 'Save the class')}
        </Button>
        <Button icon="download" onClick={saveTable}>
          {t('Télécharger le CSV', 'Download the CSV')}
        </Button>
        {open.book && <NextRun open={open} book={open.book} />}
        <Button icon="add" look="primary" onClick={begin}>
          {t('Nouveau devoir', 'New assignment')}
        </Button>
      </div>
      <div class="columns">
        <Table year={year} marked={marked} />
        <div class="stack scroll side">
          <section class="card stack">
            <h3>{t('La moyenne', 'The mean')}</h3>
            <p class="quiet">
              {t(
                `Chaque note est ramenée sur ${decimal(year.outOf)} et pèse autant que les autres. Un devoir non rendu, à noter ou à revoir ne compte pas : pour un zéro, donnez la note dans « Relecture ».`,
                `Each mark is brought to ${decimal(year.outOf)} and weighs as much as the others. Work with no copy, to mark or to review does not count: for a zero, give the mark under "Review".`,
              )}
            </p>
            <h3>{t('Arrivées et départs', 'Joining and leaving')}</h3>
            <p class="quiet">
              {t(
                'Chaque devoir part de la liste et des groupes du précédent. Dans « Élèves », ajoutez-y un nouveau venu, ou retirez qui est parti : ses notes passées restent.',
                'Each assignment starts from the list and groups of the one before. Under "Pupils", add a newcomer to it, or remove one who has left: her past marks stay.',
              )}
            </p>
          </section>
          <ThisAssignment open={open} its={its} all={all} />
        </div>
      </div>
    </main>
  );
}

function NextRun({ open, book }: { readonly open: Binder; readonly book: Book }): VNode | null {
  const { value: exercise } = useResult(() => originalOf(book), [scheme.value]);
  const stages = exercise?.tasks.map(({ stage = 1 }) => stage) ?? [];
  const next = Math.min(...stages.filter((stage) => stage > book.run.stage));
  if (next === Infinity) return null;
  return (
    <Button icon="next" onClick={() => attempt(() => classes.startRun(open, book, next))}>
      {t(`Passer au Run ${next}`, `On to Run ${next}`)}
    </Button>
  );
}

function Table({ year, marked }: { readonly year: Year; readonly marked: Binder[] }): VNode {
  const mean = t('Moyenne', 'Mean');
  return (
    <section class="card scroll sheet year" aria-label={t('Notes', 'Marks')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t('Élève', 'Pupil')}</th>
            <th class="figure">
              {mean} / {decimal(year.outOf)}
            </th>
            {marked.map(({ id, name }, at) => (
              <th key={id}>
                <a href={addressOf('class', undefined, id)}>{name}</a>
                <small>{` / ${decimal(year.columns[at].outOf)}`}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {year.rows.map((row, rank) => (
            <tr key={rank}>
              <th scope="row">
                {row.label}
                {row.isOffList && <small class="quiet"> · {t('hors liste', 'not listed')}</small>}
              </th>
              <td class="figure">
                <strong class="mark">{textOf(row.mean)}</strong>
              </td>
              {row.cells.map((cell, at) => (
                <td key={at} class={typeof cell === 'number' ? undefined : 'quiet'}>
                  {textOf(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{mean}</th>
            <td />
            {year.columns.map((column, at) => (
              <td key={at}>{textOf(column.mean)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

function textOf(cell: YearCell | null): string {
  if (typeof cell !== 'string') return cell === null ? '–' : decimal(cell);
  return {
    absent: t('non rendu', 'no copy'),
    toDo: t('à noter', 'to mark'),
    toReview: t('à revoir', 'to review'),
  }[cell];
}

function ThisAssignment({ open, its, all }: Props & { readonly all: SchoolClass[] }): VNode {
  const [list, own] = [classes.listOf(its), classes.listOf({ assignments: [open] })];
  const isBehind = list.some(({ name }) => !own.some((one) => one.name === name));
  const takeList = (): void => {
    changeBook((book) => setClassList(book, list));
    tell(t('Ce devoir a la liste de la classe.', 'This assignment has the class’s list.'), undo);
  };
  const move = async (form: HTMLFormElement): Promise<void> => {
    const to = all.find(({ id }) => id === new FormData(form).get('class'));
    const label = to ? classes.labelOf(to) : await classes.newClass();
    change((now) => ({ ...now, class: label }));
    tell(
      t(`Ce devoir est rangé dans ${label.name}.`, `This assignment is now in ${label.name}.`),
      undo,
    );
  };
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(() => move(event.currentTarget));
      }}
    >
      <h3>{open.name}</h3>
      <label class="stack">
        {t('Ranger ce devoir dans', 'Move this assignment to')}
        <select name="class" autocomplete="off">
          {all.map(
            ({ id, name }) =>
              id !== its.id && (
                <option key={id} value={id}>
                  {name}
                </option>
              ),
          )}
          <option value="">{t('une nouvelle classe', 'a new class')}</option>
        </select>
      </label>
      <Button look="small">{t('Ranger', 'Move')}</Button>
      {open.book && isBehind && (
        <Button look="small plain" onClick={() => attempt(takeList)}>
          {t('Donner à ce devoir la liste de la classe', 'Give this assignment the class’s list')}
        </Button>
      )}
    </form>
  );
}
