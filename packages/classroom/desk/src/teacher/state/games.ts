// The games that a tournament at the desk may be of, each with the bots that the house can enter.
import { botSignature } from '@nsi/arena';
import type { Bot, Engine, Text } from '@nsi/core';
import { games } from '@nsi/games/all';

interface Game {
  readonly engine: Engine & { readonly title: Text };
  /** What a pupil writes. */
  readonly signature: string;
  readonly bots: Readonly<Record<string, { readonly title: Text; readonly bot: Bot }>>;
}

/** Any other bot, such as `knuth`, keeps its name. */
const IN_FRENCH: Partial<Record<string, string>> = {
  random: 'au hasard',
  easy: 'facile',
  medium: 'moyen',
  hard: 'difficile',
  greedy: 'glouton',
  perfect: 'parfait',
};

export const botTitle = (name: string): Text => ({
  fr: `Robot ${IN_FRENCH[name] ?? name}`,
  en: `${name[0].toUpperCase()}${name.slice(1)} bot`,
});

export const GAMES: Readonly<Record<string, Game>> = Object.fromEntries(
  Object.values(games)
    .filter(({ engine, defaultBots }) => defaultBots.length === 2 && !engine.TICKS_PER_SECOND)
    .map(({ engine, title, bots }) => [
      engine.id,
      {
        engine: { ...engine, title },
        signature: botSignature(engine),
        bots: Object.fromEntries(
          Object.entries(bots).map(([name, bot]) => [name, { title: botTitle(name), bot }]),
        ),
      },
    ]),
);
