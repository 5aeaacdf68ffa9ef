import { exercises } from '@nsi/exercises';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LOGO } from '../../page';
import { Button, Icon } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { count, locale, say, t } from '../../ui/language';
import { Cover } from '../parts/cover';
import { LanguageSwitch } from '../parts/language-switch';
import { Parcel } from '../parts/parcel';
import { openSample, openSampleSolution } from '../sample/sample';
import { writes } from '../state/binder';
import { startContest } from '../state/contest';
import { startExercise, take, takeBook } from '../state/intake';
import { attempt, standing } from '../state/messages';
import { takeSolution } from '../state/own-solution';
import { addressOf, type Tab } from '../state/route';
import { allBinders, eraseBinder, onOtherTab, writeBinder, type Binder } from '../state/shelf';
import { GamePageCard } from './game-page';

export function Home(): VNode {
  return (
    <div class="welcome">
      <header class="row">
        <img src={LOGO} alt="" />
        <div class="spring">
          <h1>{t('Bureau NSI', 'NSI desk')}</h1>
          <p class="quiet">
            {t(
              'Choisissez un exercice, déposez les copies Python, relisez les notes : vous avez le dernier mot.',
              'Pick an exercise, drop the Python copies, review the marks: you have the last word.',
            )}
          </p>
        </div>
        <Button icon="play" look="primary" onClick={() => attempt(openSample)}>
          {t('Essayer avec une classe d’exemple', 'Try a sample class')}
        </Button>
        <Button icon="book" onClick={() => take(chooseFiles({ accept: '.json' }), takeBook)}>
          {t('Ouvrir un carnet', 'Open a book')}
        </Button>
        <LanguageSwitch />
      </header>
      <main class="stack">
        <Parcel />
        <Classes />
        <h2>{t('Corriger un nouvel exercice', 'Grade a new exercise')}</h2>
        <div class="catalogue">
          <OwnSolution />
          {Object.entries(exercises).map(([id, { title = id, tasks }]) => (
            <button
              key={id}
              type="button"
              class="card tile"
              onClick={() => void attempt(() => startExercise(id))}
            >
              <Cover id={id} />
              <strong>{say(title)}</strong>
              <span class="quiet">
                {count(tasks.length, t('tâche', 'task'), t('tâches', 'tasks'))}
              </span>
            </button>
          ))}
          <Arena />
          <GamePageCard />
        </div>
      </main>
      <footer class="row quiet">
        <Icon name="lock" />
        {t(
          'Tout reste sur cet ordinateur : cette page fonctionne hors ligne et n’envoie rien. Les exercices écrits en JavaScript se corrigent avec la commande nsi.',
          'Everything stays on this computer: this page works offline and sends nothing. Exercises written in JavaScript are graded with the nsi command.',
        )}
      </footer>
    </div>
  );
}

function OwnSolution(): VNode {
  return (
    <section class="card own stack">
      <h3>{t('Votre propre exercice', 'Your own exercise')}</h3>
      <p>
        {t(
          'Votre corrigé en Python, avec ses assert ou ses doctests, suffit pour corriger la classe.',
          'Your solution in Python, with its asserts or doctests, is enough to grade the class.',
        )}
      </p>
      <div class="row">
        <Button icon="code" onClick={() => take(chooseFiles({ multiple: true }), takeSolution)}>
          {t('Ouvrir mon corrigé', 'Open my solution')}
        </Button>
        <Button look="plain" onClick={() => attempt(openSampleSolution)}>
          {t('Partir d’un modèle', 'Start from a model')}
        </Button>
      </div>
    </section>
  );
}

function Arena(): VNode {
  return (
    <section class="card own arena stack">
      <h3>{t('Un tournoi de robots', 'A tournament of bots')}</h3>
      <p>
        {t(
          'Les programmes des élèves s’affrontent, et le classement se projette en classe.',
          'The pupils’ programs play each other, and the standings are shown to the class.',
        )}
      </p>
      <div class="row">
        <Button icon="trophy" onClick={() => attempt(startContest)}>
          {t('Organiser un tournoi', 'Hold a tournament')}
        </Button>
      </div>
    </section>
  );
}

function summaryOf({ book, contest, changedAt, isFiled }: Binder): string {
  const size = (book ?? contest)?.copies.length ?? 0;
  const day = new Date(changedAt).toLocaleDateString(locale.value, {
    day: 'numeric',
    month: 'short',
  });
  const filing = isFiled
    ? t('carnet enregistré', 'book saved')
    : t('carnet à enregistrer', 'book to save');
  const parts = [count(size, t('copie', 'copy'), t('copies', 'copies')), day];
  return [...parts, ...(book ? [filing] : [])].join(' · ');
}

function firstTabOf({ book, contest }: Binder): Tab {
  if (contest) return contest.result ? 'standings' : 'tournament';
  return book?.copies.length ? 'class' : 'exercise';
}

/** An erasure may be undone long after the list that made it has left the screen. */
const restored = signal(0);

function Classes(): VNode | null {
  const [binders, setBinders] = useState<Binder[]>([]);
  const list = (): void => void allBinders().then(setBinders);
  useEffect(list, [writes.value, restored.value]);
  useEffect(() => onOtherTab(list), []);
  const erase = async (one: Binder): Promise<void> => {
    await eraseBinder(one.id);
    list();
    const undo = (): Promise<void> =>
      writeBinder({ ...one, revision: undefined }, (same) => same).then(() => {
        restored.value++;
      });
    const said = t(
      `« ${one.name} » n’est plus sur cet ordinateur.`,
      `"${one.name}" is erased from this computer.`,
    );
    standing.value = [...standing.value, { tone: 'good', lines: [said], undo }];
  };
  if (binders.length === 0) return null;
  return (
    <>
      <h2>{t('Mes classes', 'My classes')}</h2>
      <ul class="classes">
        {binders.map((one) => (
          <li key={one.id} class="card">
            <Cover
              id={
                one.book && !one.book.exercise.source
                  ? one.book.exercise.id
                  : (one.contest?.game ?? '')
              }
            />
            <a href={addressOf(firstTabOf(one), undefined, one.id)}>
              <strong>{one.name}</strong>
              <small class="quiet">{summaryOf(one)}</small>
            </a>
            <Button
              icon="trash"
              look="small plain danger"
              label={t(
                `Effacer ${one.name} de cet ordinateur`,
                `Erase ${one.name} from this computer`,
              )}
              onClick={() => attempt(() => erase(one))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
