import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LOGO } from '../page';
import { Button } from '../ui/button';
import { Console } from '../ui/console/console';
import { chooseFiles, type Picked } from '../ui/files';
import { t } from '../ui/language';
import { Statement } from '../ui/statement';
import { complain, dismiss, message, moveOn, open, save } from './actions';
import { checkWork, running, stop } from './checking';
import { Code } from './code';
import { Results } from './results';
import { session } from './running';
import { sheet } from './sheet';
import { Unclaimed, Who } from './who';
import { isStorageRefused, isStoring, leave, place, pupil } from './work';

type Side = 'statement' | 'results' | 'console';

/** What stands beside the code. A narrow screen shows either that or the code. */
const side = signal<Side>('statement');
const isCoding = signal(false);

function show(next: Side): void {
  side.value = next;
  isCoding.value = false;
}

/** Once it is drawn. */
function focusSoon(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

export function startCheck(): void {
  moveOn();
  show('results');
  void checkWork();
}

export function startRun(): void {
  moveOn();
  show('console');
  session.run();
  focusSoon('.prompt textarea');
}

export function openFiles(picked: Promise<Picked[]>): void {
  const opening = picked.then(async (files) => {
    if (files.length === 0) return;
    await open(files);
    isCoding.value = true;
  });
  opening.catch(complain);
}

export function saveFiles(): void {
  save().catch(complain);
}

function locate(location: { readonly file: string; readonly line: number }): void {
  isCoding.value = true;
  place.value = { ...location };
  focusSoon('.cm-content');
}

export function App(): VNode {
  return pupil.value ? <Workplace /> : <Who />;
}

function Workplace(): VNode {
  useLayoutEffect(() => focusSoon('.cm-content'), []);
  const titles = {
    statement: t('Énoncé', 'Statement'),
    results: t('Résultats', 'Results'),
    console: 'Console',
  };
  const tab = (one: Side): VNode => (
    <button type="button" aria-pressed={side.value === one} onClick={() => show(one)}>
      {titles[one]}
    </button>
  );
  const pane = (one: Side, content: VNode): VNode => (
    <section
      class={`card stack pane ${one}-pane`}
      aria-label={titles[one]}
      hidden={side.value !== one}
      tabIndex={0}
    >
      {content}
    </section>
  );
  return (
    <div class={isCoding.value ? 'sheet coding' : 'sheet'}>
      <Header />
      <main>
        <Messages />
        <div class="tabs views">
          {tab('statement')}
          <button
            type="button"
            class="to-code"
            aria-pressed={isCoding.value}
            onClick={() => (isCoding.value = true)}
          >
            Code
          </button>
          {tab('console')}
          {tab('results')}
        </div>
        {pane('statement', <Statement html={sheet.statement} />)}
        {pane('results', <Results onLocate={locate} />)}
        {pane('console', <Console session={session} onLocate={locate} />)}
        <Code />
      </main>
    </div>
  );
}

function Header(): VNode {
  return (
    <header data-storing={isStoring.value}>
      <img src={LOGO} alt="" />
      <h1>{sheet.title}</h1>
      <Button look="plain pupil" onClick={leave}>
        <span>{pupil.value}</span> <u>{t('Quitter', 'Leave')}</u>
      </Button>
      <Button icon="folder" onClick={() => openFiles(chooseFiles({ multiple: true }))}>
        {t('Ouvrir', 'Open')}
      </Button>
      <Button icon="download" onClick={saveFiles}>
        {t('Enregistrer', 'Save')}
      </Button>
      <Button icon="play" onClick={startRun}>
        {t('Exécuter', 'Run')}
      </Button>
      <Button
        icon={running.value ? 'stop' : 'check'}
        look="primary"
        onClick={running.value ? stop : startCheck}
      >
        {running.value ? t('Arrêter', 'Stop') : t('Vérifier', 'Check')}
      </Button>
    </header>
  );
}

function Messages(): VNode {
  const { text, isBad, undo, complete } = message.value ?? {};
  return (
    <div class="messages" role="alert">
      {isStorageRefused.value && (
        <p class="notice bad">
          {t(
            'Ce navigateur refuse de garder votre travail : enregistrez-le avant de fermer la page.',
            'This browser will not keep your work: save it before you close the page.',
          )}
        </p>
      )}
      <Unclaimed />
      {text !== undefined && (
        <div class={isBad ? 'notice row bad' : 'notice row calm'}>
          <p class="spring prose">{text}</p>
          {complete && (
            <Button icon="add" look="small" onClick={complete}>
              {t('Ajouter ce qui reste à écrire', 'Add what is left to write')}
            </Button>
          )}
          {undo && (
            <Button icon="undo" look="small" onClick={undo}>
              {t('Annuler', 'Undo')}
            </Button>
          )}
          <Button icon="close" look="small plain" label={t('Fermer', 'Close')} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
