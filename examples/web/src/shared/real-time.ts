import type { ActionOf, Engine, EventOf, Match, OptionsOf, Text, ViewOf } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { button, enable, relabel } from './button';
import { createCanvas, type Scene } from './canvas';
import { html, redraw } from './dom';
import { isAmong, type EventType } from './event';
import { HeldKeys } from './held-keys';
import { createHost } from './host';
import { onKeys } from './keyboard';
import { locale, t } from './language';
import { createLoop } from './loop';
import { drawPad, type PadKey } from './pad';
import { report, say, type Help } from './page';
import type { Panel } from './settings';
import { playSounds, type Sounds } from './sound';
import { stage } from './stage';
import './real-time.css';

const EFFECT_SECONDS = 0.8;
const PLAY = { fr: 'Jouer', en: 'Play' };
const PAUSE = { fr: 'Pause', en: 'Pause' };
const RESUME = { fr: 'Reprendre', en: 'Resume' };
const AGAIN = { fr: 'Rejouer', en: 'Play again' };
const READY = { fr: 'La partie commence quand vous voulez.', en: 'The game starts when you like.' };

/** An event that is still being shown. `progress` goes from 0 to 1. */
export interface Effect<Event> {
  readonly event: Event;
  progress: number;
}

interface Wiring<E extends Engine, Key> extends Help, Panel<OptionsOf<E>> {
  readonly sounds: Sounds<EventOf<E>>;
  /** The events that the status line tells. */
  readonly told: readonly EventType<EventOf<E>>[];
  /** The events at which the picture stands still for a moment. */
  readonly dramatic?: readonly EventType<EventOf<E>>[];
  readonly keyboard: Readonly<Record<string, Key>>;
  readonly pad: (match: Match<E>) => readonly (readonly PadKey<Key>[])[];
  /** Made for each game: gives a tick's action, from the keys held or from bots. */
  readonly controller: (match: Match<E>, seed: Seed) => (held: Key[]) => ActionOf<E>;
  /** How many times slower than its own speed the game is shown. */
  readonly slowMotion?: (match: Match<E>) => number;
  readonly scene: (view: ViewOf<E>, effects: readonly Effect<EventOf<E>>[]) => Scene;
  /** What the status line says while the game runs, and once it is over. */
  readonly standing: (view: ViewOf<E>) => Text | string;
}

/** Runs a real-time game. It waits for the person, and pauses when they look elsewhere. */
export function playLive<E extends Engine & { TICKS_PER_SECOND: number }, Key extends string>(
  engine: E,
  wiring: Wiring<NoInfer<E>, Key>,
): void {
  const host = createHost(engine, { ...wiring, refresh: prepare });
  const loop = createLoop(rate, tickOrStop, paint);
  const canvas = createCanvas(t({ fr: 'Le jeu', en: 'The game' }));
  const held = new HeldKeys<Key>();
  const pad = html('div', { class: 'pad' });
  const playButton = button('play', PLAY, toggle, 'primary');
  const pauseButton = button('pause', PAUSE, pause, 'bare');
  const curtain = html('div', { class: 'curtain' }, playButton);
  let nextAction: (keys: Key[]) => ActionOf<E>;
  let view: ViewOf<E>;
  let effects: Effect<EventOf<E>>[] = [];

  const isFrozen = (): boolean => effects.some(({ event }) => isAmong(event, wiring.dramatic));

  function rate(): number {
    return engine.TICKS_PER_SECOND / (wiring.slowMotion?.(host.match) ?? 1);
  }

  function prepare(): void {
    nextAction = wiring.controller(host.match, host.seed);
    redraw(pad, ...drawPad(wiring.pad(host.match), press));
    pause();
  }

  function press(key: Key): (() => void) | undefined {
    return loop.isRunning ? held.press(key) : undefined;
  }

  function tick(): void {
    for (const effect of effects) effect.progress += 1 / EFFECT_SECONDS / rate();
    effects = effects.filter(({ progress }) => progress < 1);
    if (isFrozen()) return;
    if (host.match.outcome) {
      pause();
      return;
    }
    const events = host.match.play(nextAction(held.nextTick()));
    if (host.match.position % engine.TICKS_PER_SECOND === 0) host.store();
    effects.push(...events.map((event) => ({ event, progress: 0 })));
    playSounds(events, wiring.sounds);
    if (!isFrozen()) view = host.match.view();
    const story = events.filter((event) => isAmong(event, wiring.told));
    if (story.length > 0) say(...story.map((event) => engine.narrate(event, locale)));
  }

  function tickOrStop(): void {
    try {
      tick();
    } catch (error) {
      pause();
      report(error);
    }
  }

  function paint(): void {
    canvas.show(wiring.scene(view, effects));
    host.follow();
  }

  function pause(): void {
    const { outcome, position } = host.match;
    loop.stop();
    effects = [];
    view = host.match.view();
    paint();
    host.store();
    curtain.hidden = false;
    enable(pauseButton, false);
    relabel(playButton, 'play', outcome ? AGAIN : position > 0 ? RESUME : PLAY);
    if (outcome) say(wiring.standing(view));
    else if (position > 0) say({ fr: 'En pause.', en: 'Paused.' }, wiring.standing(view));
    else say(READY);
  }

  function toggle(): void {
    if (loop.isRunning) {
      pause();
      return;
    }
    if (host.match.outcome) host.newGame();
    held.settle();
    curtain.hidden = true;
    enable(pauseButton, true);
    stage.focus({ preventScroll: true });
    say(wiring.standing(view));
    loop.start();
  }

  for (const [name, key] of Object.entries(wiring.keyboard)) onKeys({ [name]: () => press(key) });
  onKeys({ p: toggle, enter: toggle, escape: pause });
  // Space is also a key of the game, so it never restarts one that has just ended.
  onKeys({ ' ': () => loop.isRunning || host.match.outcome !== null || toggle() });
  addEventListener('blur', pause);
  document.addEventListener('visibilitychange', pause);

  stage.append(canvas.element, curtain, pauseButton);
  const keys = [...(wiring.keys ?? []), ['P', { fr: 'jouer, pause', en: 'play, pause' }] as const];
  host.open({ help: wiring.help, keys, controls: [pad] });
}
