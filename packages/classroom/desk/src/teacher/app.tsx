import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import { droppedFiles } from '../ui/files';
import { t } from '../ui/language';
import { Question } from './parts/dialog';
import { Header } from './parts/header';
import { Parcel } from './parts/parcel';
import { PassphraseDialog, StorageBanner } from './parts/passphrase';
import { GradingProgress, TournamentProgress } from './parts/progress';
import { ClassScreen } from './screens/class';
import { ExerciseScreen } from './screens/exercise';
import { ExportScreen } from './screens/export';
import { Home } from './screens/home';
import { PupilsScreen } from './screens/pupils';
import { ReviewScreen } from './screens/review';
import { TournamentScreen } from './screens/tournament';
import { YearScreen } from './screens/year';
import { binder, report, type Opened } from './state/binder';
import { takeAnything } from './state/dropped';
import { take } from './state/intake';
import { asking } from './state/lock';
import { activity, attempt, message, question, standing, type Message } from './state/messages';
import { route } from './state/route';
import type { Binder } from './state/shelf';

const MESSAGE_MS = 12_000;

const SCREENS = new Map<string | undefined, (props: Opened) => VNode>([
  ['class', ClassScreen],
  ['review', ReviewScreen],
  ['pupils', PupilsScreen],
  ['export', ExportScreen],
]);

export function App(): VNode {
  const open = binder.value?.id === route.value.id ? binder.value : undefined;
  return (
    <div class={open ? 'desk' : undefined}>
      {open && <Header open={open} />}
      <StorageBanner />
      {open && (open.contest ? <TournamentProgress /> : <GradingProgress />)}
      {open && <Parcel />}
      {open ? <Screen key={open.id} open={open} /> : !route.value.id && <Home />}
      <Question />
      <PassphraseDialog />
      <Messages />
      <DropCover />
    </div>
  );
}

function Screen({ open }: { readonly open: Binder }): VNode {
  if (open.contest) return <TournamentScreen contest={open.contest} />;
  if (route.value.tab === 'year') return <YearScreen open={open} />;
  const Chosen = SCREENS.get(route.value.tab);
  if (!Chosen || !open.book || !report.value) return <ExerciseScreen open={open} />;
  return <Chosen book={open.book} report={report.value} />;
}

function Messages(): VNode {
  const said = message.value;
  const close = (): void => void (message.value = undefined);
  useEffect(() => {
    const timer =
      said?.tone === 'good' && !said.isLasting ? setTimeout(close, MESSAGE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div class="messages" role="status">
      {activity.value && !question.value && !asking.value && (
        <p class="toast busy">{activity.value}</p>
      )}
      {standing.value.map((one) => (
        <Toast
          said={one}
          close={() => (standing.value = standing.value.filter((other) => other !== one))}
        />
      ))}
      {said && <Toast said={said} close={close} />}
    </div>
  );
}

function Toast({ said, close }: { readonly said: Message; readonly close: () => unknown }): VNode {
  const answer = (act: () => unknown) => (): Promise<void> => {
    close();
    return attempt(act);
  };
  return (
    <div class={`toast ${said.tone}`}>
      <p class="prose">{said.lines.join('\n')}</p>
      {said.offer && (
        <Button look="small" onClick={answer(said.offer.accept)}>
          {said.offer.label}
        </Button>
      )}
      {said.undo && (
        <Button icon="undo" look="small" onClick={answer(said.undo)}>
          {t('Annuler', 'Undo')}
        </Button>
      )}
      <Button
        icon="close"
        look="small"
        label={t('Fermer le message', 'Close the message')}
        onClick={close}
      />
    </div>
  );
}

/**
 * Files may be dropped anywhere. The cover takes the drop, and shows at once: a drop is lost on an
 * element that is drawn again meanwhile, as those of a class being graded are.
 */
function DropCover(): VNode {
  const cover = useRef<HTMLDivElement>(null);
  const show = (isOver: boolean): void => void cover.current?.toggleAttribute('hidden', !isOver);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const listener = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      // Left to itself, the browser would leave the page to show the files.
      event.preventDefault();
      event.stopPropagation();
      show(type === 'dragleave' ? relatedTarget !== null : type !== 'drop');
      if (type === 'drop') void take(droppedFiles(dataTransfer), takeAnything);
    };
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, listener, { capture: true, signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  // No pointer moves during a drag, so one that does tells of a drag that ended unseen.
  return (
    <div ref={cover} class="drop-cover" hidden onPointerMove={() => show(false)}>
      {t('Déposez ici', 'Drop here')}
    </div>
  );
}
