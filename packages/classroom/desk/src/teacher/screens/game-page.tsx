// What `nsi embed` writes, from a form.
import {
  Match,
  parseOptions,
  playerName,
  readOptions,
  type GameExtras,
  type Option,
} from '@nsi/core';
import { games, generators } from '@nsi/games/all';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { chooseFiles, download } from '../../ui/files';
import { explain, locale, say, t } from '../../ui/language';
import { loadAnnex } from '../load-annex';
import { Dialog } from '../parts/dialog';
import { botTitle } from '../state/games';

interface Choices {
  readonly id: string;
  /** As typed, by option. An empty one keeps its default. */
  readonly typed: Readonly<Record<string, string>>;
  readonly seats: Readonly<Record<string, string>>;
  readonly save?: Match;
  readonly isReplay?: boolean;
}

const isGame = (id: string): boolean => Object.hasOwn(games, id);
const titleOf = (id: string): string => say((isGame(id) ? games[id] : generators[id]).title);
const tableOf = (id: string): Readonly<Record<string, Option<unknown>>> => ({
  ...(isGame(id) ? games[id].engine : generators[id]).options,
});

/** Throws if an option is wrong, as the page would. */
async function pageOf({ id, typed, seats, save, isReplay }: Choices): Promise<string> {
  const table = tableOf(id);
  const filled = Object.entries(save ? {} : typed).filter(([, text]) => text.trim() !== '');
  const { seed, ...options } = parseOptions(table, Object.fromEntries(filled));
  const seeded = { ...options, ...('seed' in table && { seed: seed ?? 0 }) };
  if (isGame(id)) games[id].engine.init(save?.options ?? seeded);
  else readOptions<object>(table, seeded);
  const attributes = {
    ...seats,
    ...(seed !== undefined && { seed: typed.seed }),
    ...(save ? { save: JSON.stringify(save.save()) } : { options: JSON.stringify(options) }),
    ...(save && isReplay && { replay: '' }),
  };
  const { help } = isGame(id) ? (games[id].engine as GameExtras) : generators[id];
  const { gamePage } = await loadAnnex();
  return gamePage({
    id,
    title: titleOf(id),
    help: help && say(help),
    locale: locale.value,
    attributes,
  });
}

function seatCount({ id, typed, save }: Choices): number {
  if (!isGame(id)) return 0;
  const { engine, defaultBots, defaultBotsFor } = games[id];
  try {
    const filled = Object.entries({ ...typed, ...('seed' in engine.options && { seed: '0' }) });
    const options = parseOptions(
      engine.options,
      Object.fromEntries(filled.filter(([, text]) => text)),
    );
    return defaultBotsFor(save?.state ?? engine.init(options)).length;
  } catch {
    return defaultBots.length; // an option is half typed
  }
}

function Form({ onClose }: { readonly onClose: () => void }): VNode {
  const [choices, setChoices] = useState<Choices>({
    id: Object.keys(games)[0],
    typed: {},
    seats: {},
  });
  const [problem, setProblem] = useState('');
  const { id, typed, seats, save, isReplay } = choices;
  const change = (part: Partial<Choices>): void => setChoices((old) => ({ ...old, ...part }));
  const attempt = (work: () => unknown): Promise<void> =>
    Promise.resolve()
      .then(work)
      .then(
        () => setProblem(''),
        (error: unknown) => setProblem(explain(error)),
      );
  const openSave = async (): Promise<void> => {
    const file = (await chooseFiles({ accept: '.json' })).at(0);
    if (file) change({ save: Match.load(games[id].engine, await file.bytes.text()) });
  };
  return (
    <Dialog
      title={t('Un jeu pour votre cours', 'A game for your course')}
      look="game-page"
      onClose={onClose}
    >
      <label>
        {t('Jeu', 'Game')}
        <select
          value={id}
          onChange={({ currentTarget }) =>
            setChoices({ id: currentTarget.value, typed: {}, seats: {} })
          }
        >
          {[...Object.keys(games), ...Object.keys(generators)].map((one) => (
            <option key={one} value={one}>
              {titleOf(one)}
            </option>
          ))}
        </select>
      </label>
      {Array.from({ length: seatCount(choices) }, (_, index) => {
        const { playerNames, defaultBots, bots } = games[id];
        const [name, seat] = [`player${index + 1}`, index + 1];
        const usual = index === 0 ? 'human' : (defaultBots.at(index) ?? defaultBots.at(-1));
        return (
          <label key={name}>
            {say(playerNames[seat] ?? playerName({}, seat))}
            <select
              value={seats[name] ?? usual}
              onChange={({ currentTarget }) =>
                change({ seats: { ...seats, [name]: currentTarget.value } })
              }
            >
              <option value="human">{t('Une personne', 'A person')}</option>
              {Object.keys(bots).map((bot) => (
                <option key={bot} value={bot}>
                  {say(botTitle(bot))}
                </option>
              ))}
            </select>
          </label>
        );
      })}
      {Object.entries(save ? {} : tableOf(id)).map(
        ([name, { description, expected, default: usual }]) => (
          <label key={`${id} ${name}`} title={say(expected)}>
            {say(description)}
            <input
              value={typed[name] ?? ''}
              placeholder={
                typeof usual === 'object' ? '' : JSON.stringify(usual ?? '').replaceAll('"', '')
              }
              onInput={({ currentTarget }) =>
                change({ typed: { ...typed, [name]: currentTarget.value } })
              }
            />
          </label>
        ),
      )}
      {save && (
        <label>
          {t(
            'Montrer cette partie coup par coup, sans y jouer',
            'Show this game move by move, not to be played',
          )}
          <input
            type="checkbox"
            checked={isReplay}
            onChange={() => change({ isReplay: !isReplay })}
          />
        </label>
      )}
      {problem && <p role="alert">{problem}</p>}
      <div class="row">
        <Button
          look="primary"
          onClick={() => attempt(async () => download(`${id}.html`, await pageOf(choices)))}
        >
          {t('Enregistrer la page', 'Save the page')}
        </Button>
        {isGame(id) && (
          <Button onClick={() => (save ? change({ save: undefined }) : attempt(openSave))}>
            {save
              ? t('Partir d’une partie neuve', 'Start from a new game')
              : t('Partir d’une sauvegarde', 'Start from a save')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function GamePageCard(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <section class="card own stack">
        <h3>{t('Un jeu pour votre cours', 'A game for your course')}</h3>
        <p>
          {t(
            'Un jeu, une position ou une partie à revoir, en un seul fichier, pour Moodle ou une clé USB.',
            'A game, a position or a replay, as one file, for Moodle or a USB key.',
          )}
        </p>
        <div class="row">
          <Button icon="play" onClick={() => setOpen(true)}>
            {t('Créer une page de jeu', 'Make a game page')}
          </Button>
        </div>
      </section>
      {isOpen && <Form onClose={() => setOpen(false)} />}
    </>
  );
}
