import type { OptionTable, Text } from '@nsi/core';
import { readAddress } from './address';
import { button, enable, relabel } from './button';
import { createCanvas, type Scene } from './canvas';
import type { Demo } from './catalogue';
import { download } from './files';
import { onKeys, SPACE } from './keyboard';
import { t } from './language';
import { createLoop } from './loop';
import { menu, type Menu } from './menu';
import { say, showPage } from './page';
import { createSettings } from './settings';
import { stage } from './stage';

const PLAY = { fr: 'Lecture', en: 'Play' };
const PAUSE = { fr: 'Pause', en: 'Pause' };
const AGAIN = { fr: 'Revoir', en: 'Replay' };
const SPEEDS = {
  paused: { fr: 'Pas à pas', en: 'Step by step' },
  slow: { fr: 'Lente', en: 'Slow' },
  normal: { fr: 'Normale', en: 'Normal' },
  fast: { fr: 'Rapide', en: 'Fast' },
};
const STEPS_PER_SECOND = { paused: 4, slow: 4, normal: 30, fast: 240 };

/** A moment in the making of a picture. */
export interface Shot extends Scene {
  readonly caption: Text;
  /** Whether the film waits here, as before it shows an answer. */
  readonly isStop?: boolean;
}

interface Wiring<Options> {
  readonly table: OptionTable<Options>;
  readonly menus: readonly Menu[];
  /** At least one shot. Each is drawn, if at all, before the next is asked for. */
  readonly shots: (options: Options) => Iterator<Shot, void>;
  readonly toSvg: (options: Options) => string;
  /** The same picture with its answer, for the teacher. */
  readonly answerSvg?: (options: Options) => string;
  /** The label of the button that draws a new seed. */
  readonly another: Text;
  readonly help: Text;
}

/** Shows a generator at work, with the controls of a video. */
export function playFilm<Options extends object>(demo: Demo, wiring: Wiring<Options>): void {
  const speed = menu('speed', { fr: 'Vitesse', en: 'Speed' }, SPEEDS, 'normal');
  const settings = createSettings({ ...wiring, menus: [...wiring.menus, speed], start, adjust });
  const loop = createLoop(() => STEPS_PER_SECOND[speed.value], advance, paint);
  const canvas = createCanvas(t(demo.title));
  const playButton = button('pause', PAUSE, toggle, 'primary');
  const backButton = button('stepBack', { fr: 'Un pas en arrière', en: 'Step back' }, back, 'bare');
  const stepButton = button('step', { fr: 'Un pas', en: 'One step' }, step);
  const endButton = button('end', { fr: "Jusqu'à la fin", en: 'To the end' }, finish, 'minor');
  let film: { options: Options; shots: Iterator<Shot, void>; shown: number; isOver: boolean };
  let shot: Shot;

  /** A generator cannot go back: it is run again, up to a shot. */
  function seek(options: Options, count: number): void {
    film = { options, shots: wiring.shots(options), shown: 0, isOver: false };
    while (film.shown < count && !film.isOver) advance();
  }

  function start(options: Options): void {
    loop.start();
    seek(options, 1);
    adjust();
  }

  function adjust(): void {
    if (speed.value === 'paused') loop.stop();
    paint();
  }

  function advance(): void {
    const next = film.shots.next();
    film.isOver = next.done === true;
    if (!next.done) [shot, film.shown] = [next.value, film.shown + 1];
    if (film.isOver || shot.isStop) loop.stop();
  }

  function paint(): void {
    canvas.show(shot);
    say(shot.caption);
    if (loop.isRunning) relabel(playButton, 'pause', PAUSE);
    else relabel(playButton, 'play', film.isOver ? AGAIN : PLAY);
    for (const control of [stepButton, endButton]) enable(control, !film.isOver);
    enable(backButton, film.shown > 1);
  }

  function toggle(): void {
    if (film.isOver) start(film.options);
    else if (loop.isRunning) loop.stop();
    else loop.start();
    paint();
  }

  function step(): void {
    loop.stop();
    advance();
    paint();
  }

  function back(): void {
    loop.stop();
    seek(film.options, Math.max(film.shown - 1, 1));
    paint();
  }

  function finish(): void {
    do advance();
    while (!film.isOver && !shot.isStop);
    paint();
  }

  /** The file is named after its seed, so that the picture can be made again. */
  function saveButton(label: Text, toSvg: Wiring<Options>['toSvg'], suffix = ''): HTMLElement {
    const save = (): void =>
      download(`${demo.id}-${settings.seed}${suffix}.svg`, toSvg(film.options));
    const element = button('save', label, save);
    element.classList.add('wide');
    return element;
  }

  const keys = [
    [SPACE, { fr: 'lecture, pause', en: 'play, pause' }],
    ['← →', { fr: 'un pas en arrière, en avant', en: 'one step back, forward' }],
  ] as const;
  onKeys({ ' ': toggle, arrowright: step, arrowleft: back });
  stage.append(canvas.element);
  showPage(
    demo,
    { controls: [playButton, backButton, stepButton, endButton], help: wiring.help, keys },
    {
      settings: [
        ...settings.fields,
        saveButton({ fr: "Enregistrer l'image", en: 'Save the image' }, wiring.toSvg),
        wiring.answerSvg &&
          saveButton(
            { fr: 'Enregistrer le corrigé', en: 'Save the answer' },
            wiring.answerSvg,
            '-solution',
          ),
      ],
    },
  );
  if (!settings.go(readAddress())) settings.go({});
}
