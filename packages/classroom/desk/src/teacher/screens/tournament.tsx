// Who plays and on what terms, then the arena's page, to project.
import { starterBot } from '@nsi/arena';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, Icon } from '../../ui/button';
import { chooseFiles, download } from '../../ui/files';
import { locale, say, t } from '../../ui/language';
import { countCopies } from '../counts';
import { Cover } from '../parts/cover';
import { NumberField } from '../parts/fields';
import { enterSampleRobots } from '../sample/sample';
import { undo } from '../state/binder';
import { changeContest, play, running, takeEntrants } from '../state/contest';
import { GAMES } from '../state/games';
import { take } from '../state/intake';
import { attempt, tell } from '../state/messages';
import { stem } from '../state/outputs';
import { addressOf, go, route } from '../state/route';
import type { Contest } from '../state/shelf';

interface Props {
  readonly contest: Contest;
}

export function TournamentScreen({ contest }: Props): VNode {
  if (contest.result && route.value.tab === 'standings') return <Standings {...contest.result} />;
  const start = async (): Promise<void> => {
    if (await play(contest)) go(addressOf('standings'));
  };
  return (
    <main class="screen stack">
      <div class="row">
        <h2 class="spring title">{t('Tournoi de robots', 'Tournament of bots')}</h2>
        <Button icon="trophy" look="primary" disabled={running.value !== undefined} onClick={start}>
          {t('Lancer le tournoi', 'Start the tournament')}
        </Button>
      </div>
      <fieldset class="columns" disabled={running.value !== undefined}>
        <Entrants contest={contest} />
        <Terms contest={contest} />
      </fieldset>
    </main>
  );
}

function Entrants({ contest: { copies, game } }: Props): VNode {
  const buttons = (
    <>
      <Button icon="add" onClick={() => take(chooseFiles({ multiple: true }), takeEntrants)}>
        {t('Choisir un zip ou des fichiers', 'Choose a zip or files')}
      </Button>
      <Button
        icon="folder"
        onClick={() => take(chooseFiles({ webkitdirectory: true }), takeEntrants)}
      >
        {t('Choisir un dossier', 'Choose a folder')}
      </Button>
    </>
  );
  if (copies.length === 0) {
    return (
      <section class="drop-zone stack">
        <Icon name="upload" />
        <h2>{t('Déposez les robots ici', 'Drop the bots here')}</h2>
        <p class="quiet">
          {t('Chaque copie définit', 'Each copy defines')} <code>{GAMES[game].signature}</code>
        </p>
        <div class="row">{buttons}</div>
        {game === 'connect4' && (
          <button type="button" class="link" onClick={() => void attempt(enterSampleRobots)}>
            {t('Essayer avec des robots d’exemple', 'Try sample bots')}
          </button>
        )}
      </section>
    );
  }
  const withdraw = (at: number): void => {
    const { name } = copies[at];
    changeContest((now) => ({ copies: now.copies.filter((_, rank) => rank !== at) }));
    tell(t(`« ${name} » ne participe plus.`, `"${name}" no longer takes part.`), undo);
  };
  return (
    <section class="card scroll stack">
      <div class="row">
        <h3 class="spring">{countCopies(copies.length)}</h3>
        {buttons}
      </div>
      <ul class="entrants">
        {copies.map(({ name }, at) => (
          <li key={at}>
            <span class="spring">{name}</span>
            <Button
              icon="close"
              look="small plain danger"
              label={t(`Retirer ${name}`, `Remove ${name}`)}
              onClick={() => withdraw(at)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Terms({ contest: { game, bots, games, seed } }: Props): VNode {
  const toggle = (name: string): void =>
    changeContest((now) => ({
      bots: now.bots.includes(name) ? now.bots.filter((one) => one !== name) : [...now.bots, name],
    }));
  const saveStarter = (): void =>
    download('robot.py', starterBot(GAMES[game].engine, { locale: locale.value }));
  const [each, draw] = [
    t('Parties par rencontre', 'Games for each pair'),
    t('Tirage n°', 'Draw no.'),
  ];
  return (
    <section class="card scroll stack">
      <h3>{t('Le jeu', 'The game')}</h3>
      <div class="games" role="radiogroup" aria-label={t('Le jeu', 'The game')}>
        {Object.entries(GAMES).map(([id, { engine }]) => (
          <label key={id}>
            <Cover id={id} />
            <span>
              <input
                type="radio"
                name="game"
                checked={id === game}
                onChange={() => changeContest(() => ({ game: id, bots: ['random'] }))}
              />{' '}
              {say(engine.title)}
            </span>
          </label>
        ))}
      </div>
      <Button icon="download" onClick={() => attempt(saveStarter)}>
        {t('Télécharger robot.py, à distribuer', 'Download robot.py, to hand out')}
      </Button>
      <h3>{t('Inviter nos robots', 'Invite our bots')}</h3>
      <div class="choices">
        {Object.entries(GAMES[game].bots).map(([name, { title }]) => (
          <label key={name}>
            <input type="checkbox" checked={bots.includes(name)} onChange={() => toggle(name)} />{' '}
            {say(title)}
          </label>
        ))}
      </div>
      <h3>{t('Les règles', 'The rules')}</h3>
      <div class="row">
        {each}
        <NumberField
          label={each}
          value={games}
          min={1}
          max={100}
          onCommit={(value) => changeContest(() => ({ games: Math.round(value ?? 2) }))}
        />
        {draw}
        <NumberField
          label={draw}
          value={seed}
          max={9999}
          onCommit={(value) => changeContest(() => ({ seed: Math.round(value ?? 0) }))}
        />
      </div>
      <small class="quiet">
        {t(
          'Chacun rencontre tous les autres, ou en rondes suisses au-delà de 16 robots. Un coup interdit, une erreur ou une boucle sans fin ne perd que la partie. Le même tirage redonne le même tournoi.',
          'All play all, or in Swiss rounds past 16 bots. An illegal move, an error or an endless loop loses that game alone. The same draw gives the same tournament again.',
        )}
      </small>
    </section>
  );
}

/** The frame has no origin, so the page's script reaches nothing of the desk. */
function Standings({ page, json }: NonNullable<Contest['result']>): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const project = async (): Promise<void> => {
    await frame.current?.requestFullscreen();
    frame.current?.focus();
  };
  return (
    <main class="screen stack">
      <div class="row">
        <span class="spring" />
        <Button look="small plain" onClick={() => download(`${stem()}-results.json`, json)}>
          JSON
        </Button>
        <Button icon="download" onClick={() => download(`${stem()}.html`, page)}>
          {t('Télécharger la page', 'Download the page')}
        </Button>
        <Button icon="screen" look="primary" onClick={() => attempt(project)}>
          {t('Projeter', 'Project')}
        </Button>
      </div>
      <iframe
        ref={frame}
        class="standings"
        title={t('Classement', 'Standings')}
        sandbox="allow-scripts"
        srcdoc={page}
      />
    </main>
  );
}
