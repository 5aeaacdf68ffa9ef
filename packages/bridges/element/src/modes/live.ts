import { seatBots, type Bots, type Control, type Engine } from '@nsi/core';
import { WORDS } from '../words';
import { HeldKeys } from './held-keys';
import { createLoop } from './loop';
import { extrasOf, HUMAN, peopleAt, type Host, type Mode, type Table } from './mode';
import { isAmong, tell, toTell } from './story';

const EFFECT_SECONDS = 0.8;
const ARROWS: Partial<Record<string, string>> = { left: '←', up: '↑', down: '↓', right: '→' };

/** For a game that names no controls: one for each word in its moves, on an arrow or a digit. */
function guessControls(legal: readonly unknown[]): Control[][] {
  const words = [...new Set(legal.flat().filter((word) => typeof word === 'string'))];
  return [
    words.map((key, index) => ({
      key,
      keyboard: [ARROWS[key] ? `arrow${key}` : String(index + 1)],
      label: { fr: key, en: key },
      symbol: ARROWS[key] ?? key,
    })),
  ];
}

/** A real-time game. It waits for the person, and pauses when they look elsewhere. */
export function playLive({ game, match, seats, seed }: Table, host: Host): Mode {
  const engine = extrasOf(game);
  const people = peopleAt(seats);
  const player = people.length === 1 ? people[0] : null;
  const bots = Object.entries(seats).map(([seat, name]) => [seat, game.bots[name]]);
  const askBots = seatBots<Engine>(engine, Object.fromEntries(bots) as Bots<Engine>, seed);
  const held = new HeldKeys<string>();
  const loop = createLoop(
    rate,
    () => {
      if (!host.attempt(tick)) pause();
    },
    host.redraw,
  );
  let view = match.view(player);
  let effects: { event: unknown; progress: number }[] = [];
  let story: readonly unknown[] = [];
  const legal = people.length > 0 ? match.legalMoves(people[0]) : [];
  const controls =
    people.length > 0 ? (engine.controls?.(view, people) ?? guessControls(legal)) : [];
  const unsubscribe = match.subscribe(() => loop.isRunning || pause());

  const isFrozen = (): boolean => effects.some(({ event }) => isAmong(event, engine.pauseAfter));

  function rate(): number {
    return (engine.TICKS_PER_SECOND ?? 1) / (engine.slowMotion?.(view, people) ?? 1);
  }

  function steer(keys: string[], seat: number): unknown {
    if (engine.steer) return engine.steer(keys, match.view(seat), seat, people);
    const moves = match.legalMoves(seat);
    if (Array.isArray(moves[0])) return keys;
    return keys.findLast((key) => moves.includes(key)) ?? moves[0];
  }

  function nextAction(): unknown {
    const keys = held.nextTick();
    const mine = match.toPlay.filter((seat) => seats[seat] === HUMAN);
    if (!engine.legalMoves) return mine.length > 0 ? steer(keys, mine[0]) : askBots(match.state);
    const moves = Object.fromEntries(mine.map((seat) => [seat, steer(keys, seat)]));
    return { ...(askBots(match.state) as object), ...moves };
  }

  function tick(): void {
    for (const effect of effects) effect.progress += 1 / EFFECT_SECONDS / rate();
    effects = effects.filter(({ progress }) => progress < 1);
    if (isFrozen()) return;
    if (match.outcome) {
      pause();
      return;
    }
    const move = nextAction();
    const events = match.play(move);
    effects.push(...events.map((event) => ({ event, progress: 0 })));
    if (!isFrozen()) view = match.view(player);
    if (toTell(game, events).length > 0) story = toTell(game, events);
    host.emit('nsi-move', { move, player: null, events });
    announceEnd();
    if (match.position % Math.ceil(engine.TICKS_PER_SECOND ?? 1) === 0) host.changed();
  }

  function announceEnd(): void {
    const { outcome } = match;
    if (outcome) host.emit('nsi-end', { outcome });
  }

  function pause(): void {
    loop.stop();
    [effects, story, view] = [[], [], match.view(player)];
    host.changed();
  }

  function start(): void {
    if (match.outcome) return;
    held.settle();
    loop.start();
    host.redraw();
  }

  const hold = (key: string): (() => void) | undefined =>
    loop.isRunning ? held.press(key) : undefined;
  const keys = Object.fromEntries(
    controls.flat().flatMap(({ key, keyboard }) => keyboard.map((name) => [name, () => hold(key)])),
  ) as Record<string, () => unknown>;

  return {
    get isRunning() {
      return loop.isRunning;
    },
    hold,
    start,
    pause,
    leave: () => {
      if (loop.isRunning) pause();
    },
    close() {
      loop.stop();
      unsubscribe();
    },
    screen(look) {
      const { isRunning } = loop;
      const outcome = isRunning ? null : match.outcome;
      const isNew = match.position === 0;
      const told = tell(game, { view, story, outcome }, look.locale);
      const stopped = isNew ? WORDS.ready[look.locale] : `${WORDS.paused[look.locale]} ${told}`;
      const toggle = isRunning ? pause : outcome ? host.again : start;
      const label = outcome ? WORDS.again : isNew ? WORDS.play : WORDS.resume;
      const viewer = { ...look, player, effects };
      return {
        picture: host.decorate(game.picture(view, viewer), view),
        status: isRunning || outcome ? told : stopped.trim(),
        turn: String(isRunning),
        curtain: !isRunning && { icon: 'play', label, press: toggle },
        buttons: [{ icon: 'pause', label: WORDS.pause, press: isRunning && pause, look: 'bare' }],
        pad: controls,
        // Space is also a key of the game, so it never restarts one that has just ended.
        keys: {
          p: toggle,
          enter: toggle,
          escape: pause,
          ...keys,
          ...(!isRunning && { ' ': start }),
        },
      };
    },
  };
}
