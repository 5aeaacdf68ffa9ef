// The class at a glance, and where its copies come in.
import {
  clearResults,
  failuresOf,
  viewOfClass,
  type Book,
  type BookReport,
  type BookRow,
} from '@nsi/grader';
import { Sign } from '@nsi/pages';
import type { VNode } from 'preact';
import { Button, Icon } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { decimal, locale, t } from '../../ui/language';
import { countCopies } from '../counts';
import { Flag, Mark } from '../parts/mark';
import { changeBook, type Opened } from '../state/binder';
import { contestOfClass } from '../state/contest';
import { checkGradable } from '../state/exercise';
import { GAMES } from '../state/games';
import { isStopped, waiting } from '../state/grading';
import { take, takeCopies } from '../state/intake';
import { attempt } from '../state/messages';
import { addressOf } from '../state/route';
import { Alike } from './alike';
import { FailureLink } from './failures';
import { Misfit } from './misfit';
import { Drawings, Mistakes, Spread } from './summary';

const addFiles = (): Promise<void> => take(chooseFiles({ multiple: true }), takeCopies);
const addFolder = (): Promise<void> => take(chooseFiles({ webkitdirectory: true }), takeCopies);

function regrade(book: Book): void {
  checkGradable(book);
  changeBook(clearResults);
  isStopped.value = false;
}

export function ClassScreen({ book, report }: Opened): VNode {
  if (book.copies.length === 0) return <DropZone />;
  const { statistics } = viewOfClass(report);
  const flagged = report.copies.filter(({ review }) => review).length;
  const isReady = flagged === 0 && waiting.value === 0;
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">
          {report.title} <span class="quiet">· {countCopies(book.copies.length)}</span>
        </h2>
        <Button look="plain" onClick={() => attempt(() => regrade(book))}>
          {t('Tout recorriger', 'Grade all again')}
        </Button>
        <Button icon="add" onClick={addFiles}>
          {t('Ajouter des copies', 'Add copies')}
        </Button>
        <Button icon="folder" label={t('Ajouter un dossier', 'Add a folder')} onClick={addFolder} />
        <a class={`button ${isReady ? '' : 'primary'}`} href={addressOf('review')}>
          {flagged > 0
            ? t(`Relire les copies (${flagged} à revoir)`, `Review the copies (${flagged} flagged)`)
            : t('Relire les copies', 'Review the copies')}
        </a>
        <a class={`button ${isReady ? 'primary' : ''}`} href={addressOf('export')}>
          {t('Exporter les notes', 'Export the marks')}
          <Icon name="next" />
        </a>
      </div>
      {!book.exercise.source && <Misfit book={book} />}
      <div class="columns">
        <Marks report={report} />
        <div class="stack scroll side">
          {statistics && <Spread report={report} statistics={statistics} />}
          <Mistakes report={report} />
          <Alike book={book} />
          <Drawings report={report} />
          {waiting.value === 0 &&
            !book.exercise.source &&
            Object.hasOwn(GAMES, book.exercise.id) && (
              <Button
                icon="trophy"
                look="plain"
                onClick={() => attempt(() => contestOfClass({ book, report }))}
              >
                {t('Un tournoi avec ces copies', 'A tournament with these copies')}
              </Button>
            )}
        </div>
      </div>
    </main>
  );
}

export function DropZone(): VNode {
  return (
    <main class="screen">
      <section class="drop-zone stack">
        <Icon name="upload" />
        <h2>{t('Déposez les copies ici', 'Drop the copies here')}</h2>
        <p class="quiet">
          {t(
            'Le zip de Moodle ou de Capytale tel quel, un dossier, ou des fichiers .py et .ipynb. Vous pourrez ajouter les retardataires plus tard.',
            'The zip from Moodle or Capytale as it is, a folder, or .py and .ipynb files. Late copies can be added afterwards.',
          )}
        </p>
        <div class="row">
          <Button icon="add" look="primary" onClick={addFiles}>
            {t('Choisir un zip ou des fichiers', 'Choose a zip or files')}
          </Button>
          <Button icon="folder" onClick={addFolder}>
            {t('Choisir un dossier', 'Choose a folder')}
          </Button>
        </div>
      </section>
    </main>
  );
}

function Marks({ report }: { readonly report: BookReport }): VNode {
  const { weights, criteria, outOf } = report.settings;
  const failures = failuresOf(report);
  return (
    <section class="card scroll sheet" aria-label={t('Notes', 'Marks')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t('Élève', 'Pupil')}</th>
            <th class="figure">
              {t('Note', 'Mark')} / {decimal(outOf)}
            </th>
            {[...weights, ...criteria].map(({ name }) => (
              <th key={name} class="task" title={name}>
                <FailureLink to={failures.find(({ task }) => task === name)}>
                  {name.replace(/[_.]/g, '$&\u200b')}
                </FailureLink>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.copies.map((row) => (
            <tr key={row.id} class={row.review ? 'flagged' : undefined}>
              <th scope="row">
                <a href={addressOf('review', row.id)}>{row.label}</a> {row.review && <Flag />}
              </th>
              <td class="figure">
                <Mark row={row} />
              </td>
              {weights.map(({ name }) => cellOf(row, name))}
              {row.criteria.map(({ name, points }) => (
                <td key={name}>{points !== null && decimal(points)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function cellOf(row: BookRow, name: string): VNode {
  const task = row.tasks.find(({ id }) => id === name);
  if (!task) return <td key={name} />;
  const { status, points, autoPoints } = task;
  if (autoPoints !== undefined) {
    return (
      <td key={name} class="decided" title={t('fixé par vous', 'set by you')}>
        ✎{decimal(points)}
      </td>
    );
  }
  return (
    <td key={name}>
      {status !== 'passed' && points > 0 ? (
        decimal(points)
      ) : (
        <Sign locale={locale.value} status={status} />
      )}
    </td>
  );
}
