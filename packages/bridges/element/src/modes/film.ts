import type { GeneratorExports, Locale, Shot } from '@nsi/core';
import { shape, svg, type Picture } from '@nsi/core/picture';
import { WORDS } from '../words';
import { createLoop } from './loop';
import type { Host, Mode, Screen } from './mode';
import { playReel, type Reel } from './reel';

const STEPS_PER_SECOND = { paused: 4, slow: 4, normal: 30, fast: 240 };
const LOOKS_PER_SECOND = 10;

export function timeNow(): { hours: number; minutes: number; seconds: number } {
  const date = new Date();
  return { hours: date.getHours(), minutes: date.getMinutes(), seconds: date.getSeconds() };
}

/** Without a film, a generator has one shot: its image. */
function shotsOf(generator: GeneratorExports, options: object): Iterator<Shot> {
  const context = { now: timeNow() };
  function picture(locale: Locale): Picture {
    const drawing = generator.draw(options, { locale, style: (_, text) => text }, context);
    const href = `data:image/svg+xml,${encodeURIComponent(drawing.toSvg())}`;
    const size = { width: 4, height: 3 };
    return svg(size, shape('image', { ...size, href }));
  }
  const shots = generator.film?.(options, context) ?? [{ picture, caption: generator.title }];
  return shots[Symbol.iterator]();
}

function show(shot: Shot, locale: Locale): Screen {
  return { picture: shot.picture(locale), status: shot.caption[locale] };
}

/** A generator at work. */
export function playFilm(generator: GeneratorExports, options: object, host: Host): Mode {
  let shots: Iterator<Shot>;
  let shot: Shot;
  const reel: Reel & { position: number; isOver: boolean } = {
    position: 0,
    isOver: false,
    get isStop() {
      return shot.isStop;
    },
    stepsPerSecond: () => STEPS_PER_SECOND[host.speed()],
    advance() {
      const next = shots.next();
      reel.isOver = next.done === true;
      if (next.done !== true) [shot, reel.position] = [next.value, reel.position + 1];
    },
    // A generator cannot go back: it is run again.
    seek(position: number) {
      [shots, reel.position] = [shotsOf(generator, options), -1];
      do reel.advance();
      while (reel.position < position && !reel.isOver);
    },
    show: ({ locale }) => show(shot, locale),
  };
  reel.seek(0);
  return playReel(reel, host, host.speed() !== 'paused');
}

/** A generator that follows the time, until it is frozen. */
export function playWatch(generator: GeneratorExports, options: object, host: Host): Mode {
  const take = (): Shot => shotsOf(generator, options).next().value as Shot;
  const loop = createLoop(() => LOOKS_PER_SECOND, look);
  let shot = take();
  let second = timeNow().seconds;

  function look(): void {
    if (second === timeNow().seconds) return;
    [shot, second] = [take(), timeNow().seconds];
    host.redraw();
  }

  function run(isWanted: boolean): void {
    if (isWanted) loop.start();
    else loop.stop();
    host.changed();
  }

  const toggle = (): void => run(!loop.isRunning);
  const isSet = 'time' in options;
  if (!isSet && host.speed() !== 'paused') loop.start();
  return {
    get isRunning() {
      return loop.isRunning;
    },
    start: () => run(true),
    pause: () => run(false),
    close: () => loop.stop(),
    screen: ({ locale }) => ({
      ...show(shot, locale),
      isQuiet: loop.isRunning,
      keys: isSet ? {} : { ' ': toggle },
      buttons: [
        !isSet && {
          icon: loop.isRunning ? 'pause' : 'play',
          label: loop.isRunning ? WORDS.freeze : WORDS.resume,
          press: toggle,
        },
      ],
    }),
  };
}
