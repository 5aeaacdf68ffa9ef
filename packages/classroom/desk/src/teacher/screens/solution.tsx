// The teacher's own solution: she edits it, and reads what the check found.
import { checkExercise, type Check, type PythonSource } from '@nsi/grader';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Editor } from '../../ui/editor';
import { chooseFiles, download } from '../../ui/files';
import { explain, locale, t } from '../../ui/language';
import { amend, binder, change } from '../state/binder';
import { loadPython, revision, sourceOf } from '../state/exercise';
import { isStopped, JOBS } from '../state/grading';
import { bookFor, take } from '../state/intake';
import { nameOf, takeRevision } from '../state/own-solution';
import type { Binder } from '../state/shelf';
import { Findings } from './findings';
import { Roles } from './roles';

interface Part {
  readonly label: string;
  readonly text: string;
  readonly edit: (text: string) => PythonSource;
}

interface Notebook {
  readonly cells: readonly { readonly source: string | string[] }[];
}

/** What can be edited: each file, or each cell of a notebook. */
function partsOf(source: PythonSource): Part[] {
  return Object.entries(source.files).flatMap(([path, text]): Part[] => {
    const edit = (next: string): PythonSource => ({
      ...source,
      files: { ...source.files, [path]: next },
    });
    try {
      const notebook = JSON.parse(text) as Notebook;
      return notebook.cells.map((cell, at) => {
        const lines = [cell.source].flat().join('');
        return {
          label: `${t('Cellule', 'Cell')} ${at + 1} · ${lines.trim().split('\n')[0].slice(0, 40)}`,
          text: lines,
          edit: (next) =>
            edit(
              JSON.stringify({
                ...notebook,
                cells: notebook.cells.with(at, { ...cell, source: next }),
              }),
            ),
        };
      });
    } catch {
      return [{ label: path, text, edit }];
    }
  });
}

/** Makes it the book's exercise, unless it cannot be read as one. */
async function apply({ id, book }: Binder, source: PythonSource): Promise<void> {
  const isApplied = JSON.stringify(sourceOf(book)) === JSON.stringify(source);
  const revised = book && !isApplied ? await revision(book, { source }) : undefined;
  const first = book ? undefined : await bookFor(source);
  if (binder.value?.id !== id) return;
  const settle = (now: Binder): Binder => ({
    ...now,
    name: first && now.name === nameOf(source) ? first.exercise.title : now.name,
    book: now.book ? (revised?.(now.book) ?? now.book) : first,
    draft: JSON.stringify(now.draft) === JSON.stringify(source) ? undefined : now.draft,
  });
  if (revised) change(settle);
  else amend(settle);
  isStopped.value = false;
}

export function Solution({
  open,
  source,
  isFresh,
}: {
  readonly open: Binder;
  readonly source: PythonSource;
  /** Whether it has just come from her files, and is to be applied at once. */
  readonly isFresh: boolean;
}): VNode {
  const [rank, setRank] = useState(0);
  const [reveal, setReveal] = useState<{ line: number } | undefined>(undefined);
  const [asked, setAsked] = useState({ source, isToApply: isFresh || !open.book });
  const [found, setFound] = useState<Check[] | string | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const check = async (): Promise<Check[]> => {
      if (asked.isToApply) await apply(open, asked.source);
      const options = { locale: locale.value, jobs: JOBS, signal: stop.signal };
      return checkExercise(await loadPython(asked.source), options);
    };
    setFound(undefined);
    void check()
      .catch(explain)
      .then((result) => stop.signal.aborted || setFound(result));
    return () => stop.abort();
  }, [asked]);

  useEffect(() => setReveal(undefined), [source]);

  const parts = partsOf(source);
  const part = parts.at(rank);
  return (
    <div class="columns">
      <section class="stack" aria-label={t('Corrigé', 'Solution')}>
        <div class="row">
          {parts.length > 1 ? (
            <select
              aria-label={t('Fichier ou cellule', 'File or cell')}
              value={rank}
              onChange={({ currentTarget }) => setRank(Number(currentTarget.value))}
            >
              {parts.map(({ label }, at) => (
                <option key={at} value={at}>
                  {label}
                </option>
              ))}
            </select>
          ) : (
            <code>{source.main}</code>
          )}
          <span class="spring" />
          <Button
            icon="upload"
            look="small"
            onClick={() => take(chooseFiles({ multiple: true }), takeRevision)}
          >
            {t('Charger une version, un module, des données', 'Load a version, a module, data')}
          </Button>
          <Button
            icon="download"
            look="small"
            onClick={() => download(source.main, source.files[source.main])}
          >
            {t('Télécharger le corrigé', 'Download the solution')}
          </Button>
        </div>
        <Roles
          source={source}
          onChange={(draft) => {
            amend((now) => ({ ...now, draft }));
            setAsked({ source: draft, isToApply: true });
          }}
        />
        {part && (
          <Editor
            key={rank}
            label={t('Votre corrigé', 'Your solution')}
            value={part.text}
            reveal={reveal}
            highlights={reveal && [{ ...reveal, style: 'shared' }]}
            onChange={(text) =>
              text === part.text || amend((now) => ({ ...now, draft: part.edit(text) }))
            }
          />
        )}
        <small class="quiet">
          {t('Échap puis Tab quitte l’éditeur.', 'Esc then Tab leaves the editor.')}
        </small>
      </section>
      <section class="card scroll stack">
        <div class="row">
          <h2 class="spring">{t('Vérification', 'Check')}</h2>
          <Button
            icon="check"
            look={open.draft && 'primary'}
            onClick={() => setAsked({ source, isToApply: true })}
          >
            {t('Vérifier et appliquer', 'Check and apply')}
          </Button>
        </div>
        {open.draft && open.book && found !== undefined && (
          <p class="notice">
            {t(
              'Vos modifications ne comptent pas encore pour les copies.',
              'Your changes do not count for the copies yet.',
            )}
          </p>
        )}
        <div class="stack" aria-live="polite">
          <Findings
            found={found}
            onLine={parts.length === 1 ? (line) => setReveal({ line }) : undefined}
          />
        </div>
      </section>
    </div>
  );
}
