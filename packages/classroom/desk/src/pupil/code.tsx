import { fromBase64 } from '@exodus/bytes/base64.js';
import { viewOfCopy } from '@nsi/grader';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { Button, Icon } from '../ui/button';
import { Editor } from '../ui/editor';
import { t } from '../ui/language';
import { addFile, removeFile, startAgain } from './actions';
import { outcome } from './checking';
import { beside, isStorageRefused, names, openName, place, tabs, work, write } from './work';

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
  const isHers = names.value.includes(name);
  return (
    <section class="code stack" aria-label={t('Votre programme', 'Your program')}>
      <div class="row">
        <div class="tabs files">
          {tabs.value.map((file) => (
            <button
              key={file}
              type="button"
              aria-pressed={file === name}
              onClick={() => (place.value = { file })}
            >
              {!names.value.includes(file) && <Icon name="lock" />}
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
        {isHers && names.value.length > 1 && (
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
        key={`${name} ${isHers}`}
        label={name}
        value={isHers ? work.value.files[name] : textOf(beside.value[name])}
        onChange={isHers ? (source) => write(name, source) : undefined}
        highlights={highlights.value}
        reveal={reveal.value}
      />
      <p class="row quiet hints">
        <span class="spring">
          {isHers
            ? !isStorageRefused.value && keeping()
            : t(
                'Ce fichier se lit, mais ne se modifie pas.',
                'This file can be read, but not changed.',
              )}
        </span>
        <span class="keys">
          {t('Échap puis Tab : quitter l’éditeur', 'Esc then Tab leaves the editor')}
        </span>
      </p>
    </section>
  );
}

function textOf(base64: string): string {
  const text = new TextDecoder().decode(fromBase64(base64));
  return text.includes('\0')
    ? t('# Ce fichier n’est pas du texte.', '# This file is not text.')
    : text;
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
