import { viewOfCopy } from '@nsi/grader';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { Editor } from '../ui/editor';
import { t } from '../ui/language';
import { addFile, removeFile, startAgain } from './actions';
import { outcome } from './checking';
import { isStorageRefused, names, openName, place, work, write } from './work';

/** They go once she types, since the lines move. */
const highlights = computed(() => {
  const { copy, lines = [] } = outcome.value ?? {};
  if (copy?.files !== work.value.files) return undefined;
  const failed = lines.filter(({ status }) => status === 'failed').map(({ task }) => task);
  return viewOfCopy(copy, failed).marks.filter(({ file }) => file === openName.value);
});

const reveal = computed(() => {
  const { line } = place.value;
  return line === undefined ? undefined : { line };
});

export function Code(): VNode {
  const name = openName.value;
  return (
    <section class="code stack" aria-label={t('Votre programme', 'Your program')}>
      <div class="row">
        <div class="tabs files">
          {names.value.map((file) => (
            <button
              key={file}
              type="button"
              aria-pressed={file === name}
              onClick={() => (place.value = { file })}
            >
              {file}
            </button>
          ))}
        </div>
        <Button
          icon="add"
          look="small plain"
          label={t('Ajouter un fichier', 'Add a file')}
          onClick={addFile}
        />
        {names.value.length > 1 && (
          <Button
            icon="trash"
            look="small plain"
            label={t(`Retirer ${name}`, `Remove ${name}`)}
            onClick={() => removeFile(name)}
          />
        )}
        <Button icon="undo" look="small plain again" onClick={startAgain}>
          {t('Recommencer', 'Start again')}
        </Button>
      </div>
      <Editor
        key={name}
        label={name}
        value={work.value.files[name]}
        onChange={(source) => write(name, source)}
        highlights={highlights.value}
        reveal={reveal.value}
      />
      <p class="row quiet hints">
        <span class="spring">{!isStorageRefused.value && keeping()}</span>
        <span class="keys">
          {t('Échap puis Tab : quitter l’éditeur', 'Esc then Tab leaves the editor')}
        </span>
      </p>
    </section>
  );
}

function keeping(): string {
  return work.value.isUnsaved
    ? t(
        'Gardé dans ce navigateur, mais pas encore enregistré.',
        'Kept in this browser, but not yet saved to a file.',
      )
    : t(
        'Ce navigateur garde votre travail. Rien n’est envoyé.',
        'This browser keeps your work. Nothing is sent.',
      );
}
