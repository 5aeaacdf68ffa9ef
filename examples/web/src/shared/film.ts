import type { OptionTable, Text } from '@nsi/core';
import { button, enable, relabel } from './button';
import { createCanvas, type Scene } from './canvas';
import { DEMOS, type DemoId } from './catalogue';
import { download } from './files';
import { onKeys, SPACE } from './keyboard';
import { t } from './language';
import { createLoop } from './loop';
import { menu, type Menu } from './menu';
import { say, showPage, stage } from './page';
import { createSettings } from './settings';

const PLAY = { fr: 'Lecture', en: 'Play' };
const PAUSE = { fr: 'Pause', en: 'Pause' };
const AGAIN = { fr: 'Revoir', en: 'Replay' };
const SPEEDS = {
  slow: { fr: 'Lente', en: 'Slow' },
  normal: { fr: 'Normale', en: 'Normal' },
  fast: { fr: 'Rapide', en: 'Fast' },
};
const STEPS_PER_SECOND = { slow: 4, normal: 30, fast: 240 };

/** A moment in the making of a picture. */
export interface Shot extends Scene {
  readonly caption: Text;
}

interface Wiring<Options> {
  readonly table: OptionTable<Options>;
  readonly menus: readonly Menu[];
  /** At least one shot. Each is drawn, if at all, before the next is asked for. */
  readonly shots: (options: Options) => Iterator<Shot, void>;
  readonly toSvg: (options: Options) => string;
  /** The label of the button that draws a new seed. */
  readonly another: Text;
  readonly help: Text;
}

/** Shows a generator at work, with the controls of a video. */
export function playFilm<Options extends object>(id: DemoId, wiring: Wiring<Options>): void {
  const speed = menu('speed', { fr: 'Vitesse', en: 'Speed' }, SPEEDS, 'normal');
  const settings = createSettings({ table: wiring.table, menus: [...wiring.menus, speed], start });
  const loop = createLoop(() => STEPS_PER_SECOND[speed.value], advance, paint);
  const canvas = createCanvas(t(DEMOS[id].title));
  const playButton = button('pause', PAUSE, toggle, 'primary');
  const stepButton = button('step', { fr: 'Un pas', en: 'One step' }, step);
  const endButton = button('end', { fr: "Jusqu'à la fin", en: 'To the end' }, finish, 'minor');
  let film: { options: Options; shots: Iterator<Shot, void>; isOver: boolean };
  let shot: Shot;

  function start(options: Options): void {
    film = { options, shots: wiring.shots(options), isOver: false };
    loop.start();
    advance();
    paint();
  }

  function advance(): void {
    const next = film.shots.next();
    film.isOver = next.done === true;
    if (next.done) loop.stop();
    else shot = next.value;
  }

  function paint(): void {
    canvas.show(shot);
    say(shot.caption);
    if (loop.isRunning) relabel(playButton, 'pause', PAUSE);
    else relabel(playButton, 'play', film.isOver ? AGAIN : PLAY);
    for (const control of [stepButton, endButton]) enable(control, !film.isOver);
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

  function finish(): void {
    while (!film.isOver) advance();
    paint();
  }

  const saveImage = (): void => download(`${id}.svg`, wiring.toSvg(film.options));
  const saveButton = button('save', { fr: "Enregistrer l'image", en: 'Save the image' }, saveImage);
  saveButton.classList.add('wide');
  const keys = [
    [SPACE, { fr: 'lecture, pause', en: 'play, pause' }],
    ['→', { fr: 'un pas', en: 'one step' }],
  ] as const;
  onKeys({ ' ': toggle, arrowright: step });
  stage.append(canvas.element);
  showPage(
    id,
    { controls: [playButton, stepButton, endButton], help: wiring.help, keys },
    {
      settings: [
        ...settings.fields,
        button('dice', wiring.another, settings.shuffle, 'primary'),
        saveButton,
      ],
    },
  );
  settings.open();
}
