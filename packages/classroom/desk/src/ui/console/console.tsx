// Where a program is run, played and tried. It changes no mark.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Picture } from '@nsi/pages';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../button';
import { download, downloadZip } from '../files';
import { t } from '../language';
import { Output, type Actions } from './output';
import { Prompt } from './prompt';
import type { Session } from './session';

interface Props extends Pick<Actions, 'onLocate'> {
  readonly session: Session;
  /** The earlier commands, for them to outlive this console. */
  readonly history?: string[];
}

/** How many of the files that it has written are offered. */
const MAX_FILES = 50;

export function Console({ session, history, onLocate }: Props): VNode {
  const [ownHistory] = useState<string[]>([]);
  const [entries, drawing] = [session.entries.value, session.drawing.value];
  const log = useRef<HTMLDivElement>(null);
  // The log follows its end by itself. If she has scrolled up, only a print leaves her there.
  useLayoutEffect(() => {
    if (entries.at(-1)?.kind !== 'printed') log.current?.scrollTo(0, 0);
  }, [entries]);
  useLayoutEffect(() => () => session.forget(), [session]);
  return (
    <div class={entries.length > 0 ? 'console used' : 'console'}>
      <Bar session={session} />
      {drawing && <Picture drawing={drawing} label={t('Dessin obtenu', 'What it drew')} />}
      <div class="log" ref={log} role="log" aria-label="Console" tabIndex={0}>
        <Output entries={entries} onLocate={onLocate} onDownload={() => void saveAll(session)} />
        {entries.length === 0 && session.state.value === 'running' && (
          <div class="note">{t('Python démarre…', 'Python is starting…')}</div>
        )}
      </div>
      <Prompt session={session} history={history ?? ownHistory} />
    </div>
  );
}

async function saveAll(session: Session): Promise<void> {
  const all = Object.entries({ ...(await session.folder()), ...session.program().files });
  if (all.length === 1) download(...all[0]);
  else await downloadZip(t('programme.zip', 'program.zip'), all);
}

function Bar({ session }: { session: Session }): VNode {
  const { files, main } = session.program();
  const [chosen, choose] = useState<string | undefined>(undefined);
  const isIdle = session.state.value === 'idle';
  const loaded = Object.entries(session.loaded.value ?? {});
  return (
    <div class="row bar">
      <Button
        icon={isIdle ? 'play' : 'stop'}
        look="small"
        onClick={() => (isIdle ? session.run(chosen) : session.stop())}
      >
        {isIdle ? t('Exécuter', 'Run') : t('Arrêter', 'Stop')}
      </Button>
      {main ??
        (Object.keys(files).length > 1 && (
          <select
            aria-label={t('Fichier à exécuter', 'File to run')}
            onChange={({ currentTarget }) => choose(currentTarget.value || undefined)}
          >
            <option value="">{t('le programme principal', 'the main program')}</option>
            {Object.keys(files).map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        ))}
      <span class="spring changed">
        {loaded.some(([name, source]) => files[name] !== source) &&
          t('Le code a changé : exécutez-le à nouveau.', 'The code has changed: run it again.')}
      </span>
      {Object.entries(session.written.value)
        .slice(0, MAX_FILES)
        .map(
          ([path, text]) =>
            text !== null && (
              <Button icon="download" look="small" onClick={() => download(path, fromBase64(text))}>
                {path}
              </Button>
            ),
        )}
      {isIdle && session.entries.value.length > 0 && (
        <Button look="small plain" onClick={() => session.clear()}>
          {t('Vider', 'Clear')}
        </Button>
      )}
    </div>
  );
}
