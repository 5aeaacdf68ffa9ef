import {
  isRecord,
  mcts,
  minimax,
  PLAYER_NAMES,
  PLAYERS,
  randomBot,
  seatBots,
  type Bot,
  type ByPlayer,
  type Engine,
  type GameExtras,
  type Text,
} from '@nsi/core';
import { dequal } from 'dequal';

/** A game, with a default for all that a host needs and that it left unsaid. */
export interface Game extends GameExtras {
  readonly engine: Engine;
  readonly title: Text;
  readonly playerNames: Partial<ByPlayer<Text, number>>;
  readonly bots: Readonly<Record<string, Bot>>;
  /** One name a seat: none for a game that plays itself. */
  readonly defaultBots: readonly string[];
}

const AS_GIVEN = ['demo', 'paint', 'prompt', 'readMove', 'readPosition', 'hint', 'skipToEnd'];
const TRIAL_STEPS = 200;
/** A game that says nothing may never end, and someone is waiting for it. */
const MAX_STEPS = 100_000;

/** Reads what a game exports, be it a folder of ours or a teacher's file. */
export function describeGame(engine: Engine & GameExtras): Game {
  const { bots, defaultBots, maxSteps } = engine.defaultBots
    ? { bots: {}, defaultBots: engine.defaultBots, maxSteps: undefined }
    : stockFor(engine);
  const own = Object.entries(isRecord(engine.bots) ? engine.bots : {});
  return {
    ...Object.fromEntries(Object.entries(engine).filter(([name]) => AS_GIVEN.includes(name))),
    engine,
    title: asText(engine.title) ?? { fr: engine.id, en: engine.id },
    playerNames: Object.fromEntries(
      PLAYERS.map((seat) => [seat, asText(engine.playerNames?.[seat]) ?? PLAYER_NAMES[seat]]),
    ),
    bots: { ...bots, ...Object.fromEntries(own.map(([name, bot]) => [name.toLowerCase(), bot])) },
    defaultBots,
    maxSteps: engine.maxSteps ?? maxSteps,
  };
}

function stockFor(engine: Engine): Pick<Game, 'bots' | 'defaultBots' | 'maxSteps'> {
  const { seats, isSearchable } = tryOut(engine);
  return {
    bots: {
      random: randomBot,
      ...(isSearchable && {
        easy: minimax(engine, { depth: 2 }),
        medium: mcts(engine, { iterations: 100 }),
        hard: mcts(engine, { iterations: 2000 }),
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

/** An engine does not say how many play it, nor whether it hides anything: a random game shows. */
function tryOut(engine: Engine): { seats: number; isSearchable: boolean } {
  let state: unknown;
  try {
    state = engine.init('seed' in engine.options ? { seed: 0 } : {});
  } catch {
    // It needs options that only the user can give, and `init` will then say what is wrong.
    return { seats: PLAYERS.length, isSearchable: false };
  }
  const nextAction = seatBots(engine, {}, 0);
  const seen = new Set<number>();
  let isOpen = !engine.legalMoves && !engine.TICKS_PER_SECOND;
  for (let steps = 0; steps < TRIAL_STEPS && !engine.outcome(state); steps++) {
    for (const player of engine.toPlay(state)) {
      seen.add(player);
      isOpen &&= dequal(engine.view(state, player), state);
    }
    state = engine.step(state, nextAction(state)).state;
  }
  return { seats: Math.max(0, ...seen), isSearchable: isOpen };
}
