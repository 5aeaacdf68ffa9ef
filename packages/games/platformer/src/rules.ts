import { gameOver, keySets, readKeys, readOptions, type Player, type Step } from '@nsi/core';
import { overlap } from './box';
import { isAirborne, moveHero, startingHero } from './hero';
import { readLevel, type Level } from './level';
import { LEVELS } from './levels';
import { options, type Options } from './options';
import { moveDanger, startingRobot, type Pace } from './robot';
import { STAGE } from './stage';
import {
  requireState,
  type Action,
  type End,
  type Event,
  type Hero,
  type Key,
  type State,
} from './state';

/** The game's name in saves and on the command line. */
export const id = 'platformer';

/** Each step is one tick. */
export const TICKS_PER_SECOND = 30;

const KEYS: readonly Key[] = ['left', 'right', 'up', 'jump'];

/** Reads every level, and starts the first. */
export function init(given: Options = {}): State {
  const {
    levels: maps = LEVELS,
    lives,
    restTicks,
    bombSpeed,
  } = readOptions<Options, 'levels'>(options, given);
  const levels = maps.map(readLevel);
  const pace = { restTicks, bombSpeed };
  return { levels, level: 0, lives, ...pace, ...cast(levels[0], pace) };
}

/** Everyone in their starting place. */
function cast({ map, hero, robot }: Level, pace: Pace): Pick<State, 'hero' | 'robot' | 'bombs'> {
  return {
    hero: startingHero(map, hero),
    robot: robot && startingRobot(robot, pace),
    bombs: [],
  };
}

/** Plays one tick: the hero moves, then the bombs, then what he touches counts. */
export function step(state: State, action: Action): Step<State, Event> {
  if (outcome(state)) throw gameOver();
  const { map, princess } = state.levels[state.level];
  const hero = moveHero(map, state.hero, readKeys(KEYS, action));
  const { robot, bombs, events: dangerEvents } = moveDanger(map, state);
  const next = { ...state, hero, robot, bombs };
  const events = [...heroEvents(state.hero, hero), ...dangerEvents];

  if (overlap(hero, princess)) return reachPrincess(next, events);
  if (bombs.some((bomb) => overlap(hero, bomb))) return loseLife(next, 'bomb', events);
  if (hero.y >= STAGE.height) return loseLife(next, 'fall', events);
  return { state: next, events };
}

function heroEvents(before: Hero, after: Hero): Event[] {
  if (after.activity === before.activity) return [];
  if (after.activity === 'jumping') return [{ type: 'hero-jumped' }];
  if (after.activity === 'climbing') return [{ type: 'ladder-grabbed' }];
  return isAirborne(before) && !isAirborne(after) ? [{ type: 'hero-landed' }] : [];
}

function reachPrincess(state: State, before: readonly Event[]): Step<State, Event> {
  const events: Event[] = [...before, { type: 'princess-reached', level: state.level }];
  if (outcome(state)) return { state, events: [...events, { type: 'game-won' }] };
  return startLevel(state, state.level + 1, events);
}

function loseLife(
  state: State,
  cause: 'bomb' | 'fall',
  before: readonly Event[],
): Step<State, Event> {
  const lives = state.lives - 1;
  const { x, y, width, height } = state.hero;
  const events: Event[] = [
    ...before,
    { type: 'life-lost', cause, lives, at: { x, y, width, height } },
  ];
  if (lives === 0)
    return { state: { ...state, lives }, events: [...events, { type: 'game-lost' }] };
  return startLevel({ ...state, lives }, state.level, events);
}

function startLevel(state: State, level: number, before: readonly Event[]): Step<State, Event> {
  return {
    state: { ...state, level, ...cast(state.levels[level], state) },
    events: [...before, { type: 'level-started', level }],
  };
}

/** The sixteen sets of keys. */
export function legalActions(state: State): readonly Action[] {
  return outcome(state) ? [] : keySets(KEYS);
}

/** How the game ended, or null while it goes on. */
export function outcome(input: State): End | null {
  requireState(input);
  const { lives, levels, level, hero } = input;
  if (lives === 0) return { result: 'loss', winner: null, reason: 'no-lives' };
  const isWon = level === levels.length - 1 && overlap(hero, levels[level].princess);
  return isWon ? { result: 'win', winner: 1, reason: 'princess' } : null;
}

/** A game for one. */
export const players: (state: State) => number = () => 1;

/** Player 1, until the game is over. */
export function toPlay(state: State): readonly Player[] {
  return outcome(state) ? [] : [1];
}
