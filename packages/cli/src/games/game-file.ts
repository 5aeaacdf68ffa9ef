import { isDeepStrictEqual } from 'node:util';
import {
  GameError,
  isGameError,
  isRecord,
  mcts,
  minimax,
  PLAYERS,
  randomBot,
  seatBots,
  type Engine,
  type Player,
  type Text,
} from '@nsi/core';
import { withSeed } from '../flags';
import { quoted } from '../files';
import { describeFault, importFile } from '../import-file';
import type { Game } from './game';

const FUNCTIONS = [
  'init',
  'step',
  'legalActions',
  'outcome',
  'toPlay',
  'view',
  'toText',
  'narrate',
];
const TRIAL_STEPS = 200;
/** A game of one's own may never end, and someone is waiting for it. */
const MAX_STEPS = 100_000;

/** The game of a JavaScript file whose exports, or default export, are an engine. */
export async function loadGameFile(path: string): Promise<Game> {
  const exported = await importFile(path);
  const members = { ...exported, ...(!('step' in exported) && onlyEngine(exported)) };
  const engine = guarded(path, requireEngine(path, members));
  const { seats, isSearchable } = tryOut(engine);
  const own = Object.entries(isRecord(members.bots) ? members.bots : {});
  return {
    engine,
    path,
    title: asText(members.title) ?? { fr: engine.id, en: engine.id },
    playerNames: isRecord(members.playerNames)
      ? { 1: asText(members.playerNames[1]), 2: asText(members.playerNames[2]) }
      : undefined,
    bots: {
      random: randomBot,
      ...(isSearchable && {
        easy: minimax(engine, { depth: 2 }),
        medium: mcts(engine, { iterations: 100 }),
        hard: mcts(engine, { iterations: 2000 }),
      }),
      ...(Object.fromEntries(own.map(([name, bot]) => [name.toLowerCase(), bot])) as Game['bots']),
    },
    defaultBots: Array.from({ length: seats }, () => 'random'),
    maxSteps: MAX_STEPS,
  };
}

function onlyEngine(exported: Record<string, unknown>): Record<string, unknown> | undefined {
  const engines = Object.values(exported).filter((value) => isRecord(value) && 'step' in value);
  const engine = engines.length === 1 ? engines[0] : exported.default;
  return isRecord(engine) ? engine : undefined;
}

function asText(value: unknown): Text | undefined {
  const { fr, en } = isRecord(value) ? value : { fr: value, en: value };
  return typeof fr === 'string' ? { fr, en: typeof en === 'string' ? en : fr } : undefined;
}

function requireEngine(path: string, members: Record<string, unknown>): Engine {
  const missing = [
    ...(typeof members.id === 'string' ? [] : ['id']),
    ...(isRecord(members.options) ? [] : ['options']),
    ...FUNCTIONS.filter((name) => typeof members[name] !== 'function'),
  ].join(', ');
  if (!missing) return members as unknown as Engine;
  throw new GameError('bad-game', {
    fr: `Le fichier ${quoted(path)} n'est pas un jeu : il n'exporte pas ${missing}.`,
    en: `The file ${quoted(path)} is not a game: it does not export ${missing}.`,
  });
}

/** The engine, whose own bugs become messages that name the file and the function. */
function guarded(path: string, engine: Engine): Engine {
  const entries = Object.entries(engine).map(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function') return [name, member];
    const call = (...args: unknown[]): unknown => {
      try {
        return member.apply(engine, args) as unknown;
      } catch (error) {
        if (isGameError(error)) throw error;
        const { fr, en } = describeFault(error, path);
        throw new GameError('bad-game', {
          fr: `Erreur dans le jeu ${quoted(path)}, fonction ${name} : ${fr}`,
          en: `Fault in the game ${quoted(path)}, function ${name}: ${en}`,
        });
      }
    };
    return [name, call];
  });
  return Object.fromEntries(entries) as Engine;
}

/** An engine does not say how many play it, nor whether it hides anything: a random game shows. */
function tryOut(engine: Engine): { seats: number; isSearchable: boolean } {
  let state: unknown;
  try {
    state = engine.init(withSeed(engine.options, {}, 0));
  } catch {
    // It needs options that only the user can give, and `init` will then say what is wrong.
    return { seats: PLAYERS.length, isSearchable: false };
  }
  const nextAction = seatBots(engine, {}, 0);
  const seen = new Set<Player>();
  let isOpen = !engine.legalMoves && !engine.TICKS_PER_SECOND;
  for (let steps = 0; steps < TRIAL_STEPS && !engine.outcome(state); steps++) {
    for (const player of engine.toPlay(state)) {
      seen.add(player);
      isOpen &&= isDeepStrictEqual(engine.view(state, player), state);
    }
    state = engine.step(state, nextAction(state)).state;
  }
  return { seats: Math.max(0, ...seen), isSearchable: isOpen };
}
