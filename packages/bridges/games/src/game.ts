import {
  GameError,
  isRecord,
  mcts,
  minimax,
  playerName,
  PLAYERS,
  randomBot,
  seatBots,
  type Bot,
  type ByPlayer,
  type Engine,
  type GameExtras,
  type Text,
} from '@nsi/core';
import { requirePicture, type Picture, type Viewer } from '@nsi/core/picture';
import { dequal } from 'dequal';
import { textPicture } from './text-picture';

/** A game, with a default for all that a host needs and that it left unsaid. */
export interface Game extends GameExtras {
  readonly engine: Engine;
  readonly title: Text;
  readonly playerNames: Partial<ByPlayer<Text, number>>;
  readonly bots: Readonly<Record<string, Bot>>;
  /** One name a seat, under the default options: none for a game that plays itself. */
  readonly defaultBots: readonly string[];
  /** The same for a game in progress, whose options may have changed the number of seats. */
  readonly defaultBotsFor: (state: unknown) => readonly string[];
  readonly picture: (view: unknown, viewer?: Viewer) => Picture;
}

const AS_GIVEN = [
  'demo',
  'paint',
  'prompt',
  'readMove',
  'readPosition',
  'writePosition',
  'hint',
  'skipToEnd',
  'isTapped',
];
const TRIAL_STEPS = 200;
/** A game that says nothing may never end, and someone is waiting for it. */
const MAX_STEPS = 100_000;

/** Reads what a game exports, be it a folder of ours or a teacher's file. */
export function describeGame(engine: Engine & GameExtras): Game {
  const { bots, defaultBots, maxSteps } = engine.defaultBots
    ? { bots: {}, defaultBots: engine.defaultBots, maxSteps: undefined }
    : stockFor(engine);
  const own = Object.entries(isRecord(engine.bots) ? engine.bots : {});
  const named = [
    ...PLAYERS,
    ...defaultBots.map((_, index) => index + 1),
    ...Object.keys(engine.playerNames ?? {}).map(Number),
  ];
  return {
    ...Object.fromEntries(Object.entries(engine).filter(([name]) => AS_GIVEN.includes(name))),
    engine,
    title: asText(engine.title) ?? { fr: engine.id, en: engine.id },
    playerNames: Object.fromEntries(
      named.map((seat) => [seat, asText(engine.playerNames?.[seat]) ?? playerName({}, seat)]),
    ),
    bots: { ...bots, ...Object.fromEntries(own.map(([name, bot]) => [name.toLowerCase(), bot])) },
    defaultBots,
    defaultBotsFor(state) {
      const last = defaultBots.length - 1;
      if (!engine.players || last < 0) return defaultBots;
      return Array.from(
        { length: engine.players(state) },
        (_, index) => defaultBots[Math.min(index, last)],
      );
    },
    picture: (view, viewer) =>
      engine.picture
        ? requirePicture(engine.picture(view, { legal: [], ...viewer }))
        : textPicture(engine, view, viewer),
    maxSteps: engine.maxSteps ?? maxSteps,
  };
}

function stockFor(engine: Engine): Pick<Game, 'bots' | 'defaultBots' | 'maxSteps'> {
  const { seats, isOpen } = tryOut(engine);
  const takesTurns = !engine.legalMoves && !engine.TICKS_PER_SECOND;
  const isSearchable = takesTurns && (isOpen || engine.imagine !== undefined);
  return {
    bots: {
      random: randomBot,
      ...(isSearchable && {
        easy:
          isOpen && !engine.players
            ? minimax(engine, { depth: 2 })
            : mcts(engine, { iterations: 10 }),
        medium: mcts(engine, { iterations: 100 }),
        hard: mcts(engine, { iterations: 2000 }),
        mcts: mcts(engine, { iterations: 500 }),
      }),
    },
    defaultBots: Array.from({ length: seats }, () => 'random'),
    maxSteps: MAX_STEPS,
  };
}

function asText(value: unknown): Text | undefined {
  const { fr, en } = isRecord(value) ? value : { fr: value, en: value };
  return typeof fr === 'string' ? { fr, en: typeof en === 'string' ? en : fr } : undefined;
}

/** A random game shows how many choose moves, and whether anything is hidden. */
function tryOut(engine: Engine): { seats: number; isOpen: boolean } {
  let state: unknown;
  try {
    state = engine.init('seed' in engine.options ? { seed: 0 } : {});
  } catch {
    // It needs options that only the user can give, and `init` will then say what is wrong.
    return { seats: PLAYERS.length, isOpen: false };
  }
  const nextAction = seatBots(engine, {}, 0);
  const seen = new Set<number>();
  const declared = engine.players?.(state);
  let isOpen = true;
  for (let steps = 0; steps < TRIAL_STEPS && !engine.outcome(state); steps++) {
    for (const player of engine.toPlay(state)) {
      if (declared === undefined && player > PLAYERS.length) throw tooFewSeats(engine, player);
      seen.add(player);
      isOpen &&= dequal(engine.view(state, player), state);
    }
    state = engine.step(state, nextAction(state)).state;
  }
  return { seats: seen.size === 0 ? 0 : (declared ?? Math.max(...seen)), isOpen };
}

function tooFewSeats({ id }: Engine, player: number): GameError {
  return new GameError('bad-game', {
    fr: `Le jeu ${id} fait jouer le joueur ${player} : il doit exporter players(state), qui donne le nombre de joueurs.`,
    en: `The game ${id} gives the turn to player ${player}: it must export players(state), the number of players.`,
  });
}
