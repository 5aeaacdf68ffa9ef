// What one tag is playing, and how it goes from one match to the next.
import { Match, playerName, type GeneratorExports, type Locale, type Text } from '@nsi/core';
import type { Game } from '@nsi/games/game';
import { randomSeed, type Seed } from '@nsi/rng';
import { readSeats, readSeed, readSetup } from './attributes';
import { createThinker, type Thinker } from './bots/ask';
import { showBoard, type Given } from './modes/board';
import { playFilm, playWatch, timeNow } from './modes/film';
import { playLive } from './modes/live';
import { HUMAN, peopleAt, type Host, type Mode, type Table } from './modes/mode';
import { playReplay } from './modes/replay';
import { hasSecret } from './modes/secrets';
import { playTurns } from './modes/turns';
import { WORDS } from './words';

/** A registered game or generator. */
export type Entry =
  | { readonly game: Game; readonly worker?: () => Worker }
  | { readonly generator: GeneratorExports };

/** A bot of the page's own, which may answer later. The state holds the secrets. */
export type PageBot = (state: never, player: number, seed: string) => unknown;

export interface Session {
  readonly mode: Mode;
  readonly seed: Seed;
  readonly table?: Table;
  /** The name and the text of what "Save" writes. */
  readonly file?: (locale: Locale) => readonly [string, string];
  close(): void;
}

export interface Wishes {
  readonly given: Given;
  readonly bots: Readonly<Record<string, PageBot>>;
  /** A match to carry on, in place of the one that the attributes describe. */
  readonly match?: Match;
  /** For want of an attribute. */
  readonly seed?: Seed;
}

export const optionsOf = (entry: Entry): object =>
  'game' in entry ? entry.game.engine.options : entry.generator.options;

function watchGenerator(
  tag: Element,
  generator: GeneratorExports,
  seed: Seed,
  host: Host,
): Session {
  const options = readSetup(tag, generator.options, seed);
  const mode = (generator.extras.includes('watch') ? playWatch : playFilm)(
    generator,
    options,
    host,
  );
  const name = [tag.getAttribute('game'), ...Object.values(options).map(String)].join('-');
  const draw = (locale: Locale): string =>
    generator.draw(options, { locale, style: (_, text) => text }, { now: timeNow() }).toSvg();
  return {
    mode,
    seed,
    file: (locale) => [`${name}.svg`, draw(locale)],
    close: () => mode.close?.(),
  };
}

/** Throws, and has started nothing, if an attribute is wrong. */
export function openSession(tag: Element, entry: Entry, wishes: Wishes, host: Host): Session {
  const seed = readSeed(tag) ?? wishes.seed ?? randomSeed();
  if ('generator' in entry) return watchGenerator(tag, entry.generator, seed, host);
  const { game } = entry;
  const { engine } = game;
  const { given, bots } = wishes;
  if (given.view !== undefined) {
    return { mode: showBoard(game, given, host), seed, close: () => undefined };
  }

  const save = tag.getAttribute('save');
  const match =
    wishes.match ??
    (save ? Match.load(engine, save) : new Match(engine, readSetup(tag, engine.options, seed)));
  const isLive = engine.TICKS_PER_SECOND !== undefined && game.defaultBots.length > 0;
  const seats = readSeats(tag, game, match, isLive ? [] : Object.keys(bots));
  const table = { game, match, seats, seed };
  const own = createThinker(game, entry.worker);
  const thinker: Thinker = {
    ...own,
    ask: (question) =>
      Object.hasOwn(bots, question.bot)
        ? Promise.resolve(
            bots[question.bot](question.state as never, question.player, question.seed),
          )
        : own.ask(question),
  };
  const play = (): Mode => (isLive ? playLive(table, host) : playTurns(table, thinker, host));
  // A replay is saved whole, wherever it stands.
  if (tag.hasAttribute('replay')) match.seek(match.length);
  const whole = tag.hasAttribute('replay') ? match.save() : undefined;
  const mode = whole ? playReplay(table, host) : play();
  return {
    mode,
    seed,
    table,
    file: () => [`${engine.id}.save.json`, `${JSON.stringify(whole ?? match.save())}\n`],
    close() {
      mode.close?.();
      own.close();
    },
  };
}

/** Whether other people can sit down at a match without learning a secret. */
export function canReseat({ match, seats }: Table, next: Table['seats']): boolean {
  const isSame = peopleAt(seats).join() === peopleAt(next).join();
  return isSame || match.position === 0 || !match.players.some((seat) => hasSecret(match, seat));
}

/** A save does not say who played it, and a bot would move, or give a secret away, at once. */
export function seatings(game: Game, match: Match, seats: Table['seats']): [Text, string[]][] {
  const usual = game.defaultBotsFor(match.state);
  const bots = Object.values(seats).filter((name) => name !== HUMAN);
  if (bots.length === 0 || match.outcome || usual.length < 2 || game.engine.TICKS_PER_SECOND)
    return [];
  const alone = usual.map((_, mine): [Text, string[]] => {
    const { fr, en } = playerName(game, mine + 1);
    const names = usual.map((_, index) => (index === mine ? HUMAN : bots[0]));
    return [{ fr: `Je joue ${fr}`, en: `I play ${en}` }, names];
  });
  const watched: [Text, string[]][] = bots.length === usual.length ? [[WORDS.onlyBots, bots]] : [];
  return [[WORDS.onlyPeople, usual.map(() => HUMAN)], ...alone, ...watched];
}
