import { exercises } from '@nsi/exercises';
import type { VNode } from 'preact';
import { LOGO } from '../../page';
import { Button, Icon } from '../../ui/button';
import { chooseFiles } from '../../ui/files';
import { count, say, t } from '../../ui/language';
import { Cover } from '../parts/cover';
import { LanguageSwitch } from '../parts/language-switch';
import { Parcel } from '../parts/parcel';
import { LockButtons, UnencryptedNotice } from '../parts/passphrase';
import { useBinders } from '../parts/use-binders';
import { openSample, openSampleSolution } from '../sample/sample';
import { target } from '../state/classes';
import { startContest } from '../state/contest';
import { startExercise, take } from '../state/intake';
import { attempt } from '../state/messages';
import { takeSolution } from '../state/own-solution';
import { takeSaved } from '../state/returns';
import { Classes, Target } from './classes';
import { GamePageCard } from './game-page';

export function Home(): VNode {
  const binders = useBinders() ?? [];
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
        <Button icon="book" onClick={() => take(chooseFiles({ accept: '.json' }), takeSaved)}>
          {t('Ouvrir un carnet ou une classe', 'Open a book or a class')}
        </Button>
        <LanguageSwitch />
      </header>
      <main class="stack">
        <Parcel />
        <UnencryptedNotice />
        {target.value ? <Target name={target.value.name} /> : <Classes binders={binders} />}
        <div class="row">
          <h2 class="spring">{t('Corriger un nouvel exercice', 'Grade a new exercise')}</h2>
          {binders.length === 0 && <LockButtons />}
        </div>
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
