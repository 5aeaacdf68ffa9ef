import * as clock from '@nsi/binary-clock';
import type { Option } from '@nsi/core';
import { readAddress } from '../shared/address';
import { button } from '../shared/button';
import { redraw } from '../shared/dom';
import { onKeys, SPACE } from '../shared/keyboard';
import { createLoop } from '../shared/loop';
import { menu, NO, YES } from '../shared/menu';
import { say, showPage } from '../shared/page';
import { createSettings } from '../shared/settings';
import { stage } from '../shared/stage';
import { drawFace } from './face';

const LOOKS_PER_SECOND = 10;
const MODES = {
  bcd: { fr: 'Par chiffre', en: 'By digit' },
  binary: { fr: 'Par nombre', en: 'By number' },
};
const TIME: Option<clock.Time> = {
  description: { fr: 'Heure à montrer, comme 13:37:42', en: 'Time to show, such as 13:37:42' },
  expected: { fr: 'une heure', en: 'a time' },
  accepts: (value) => typeof value === 'object',
  parse: (text) => ({ seconds: 0, ...clock.parseTime(text) }),
};

const loop = createLoop(() => LOOKS_PER_SECOND, look);
const freezeButton = button('pause', { fr: "Figer l'heure", en: 'Freeze the time' }, toggle);
const settings = createSettings<Omit<clock.Options, 'locale'> & { time?: clock.Time }>({
  table: { mode: clock.options.mode, digits: clock.options.digits, time: TIME },
  menus: [
    menu('mode', { fr: 'Codage', en: 'Coding' }, MODES),
    menu('digits', { fr: 'Montrer la réponse', en: 'Show the answer' }, { true: YES, false: NO }),
  ],
  fields: ['time'],
  hasSeed: false,
  start({ time: setTime, ...chosen }) {
    if (setTime) loop.stop();
    else if (isTimeSet) loop.start();
    isTimeSet = setTime !== undefined;
    time = setTime ?? time;
    options = chosen;
    draw();
  },
});
let options: clock.Options = {};
let time = now();
let isTimeSet = false;

function now(): clock.Time {
  const date = new Date();
  return { hours: date.getHours(), minutes: date.getMinutes(), seconds: date.getSeconds() };
}

function look(): void {
  if (clock.formatTime(now()) === clock.formatTime(time)) return;
  time = now();
  draw();
}

function draw(): void {
  redraw(stage, drawFace(time, options));
  // The field would give the answer away.
  document.body.classList.toggle('quiz', options.digits === false);
  freezeButton.ariaPressed = String(!loop.isRunning);
  // Without the seconds while it runs, or a screen reader would never stop.
  const written = clock.formatTime(loop.isRunning ? { ...time, seconds: undefined } : time);
  if (options.digits === false) say({ fr: 'Quelle heure est-il ?', en: 'What time is it?' });
  else say({ fr: `Il est ${written}.`, en: `It is ${written}.` });
}

function toggle(): void {
  if (isTimeSet) settings.go({ ...settings.address, time: '' });
  else if (loop.isRunning) loop.stop();
  else loop.start();
  draw();
}

onKeys({ ' ': toggle });
showPage(
  { id: 'binary-clock', title: clock.title },
  {
    controls: [freezeButton],
    help: {
      fr: "Additionnez les lampes allumées d'une colonne : 4 et 1 font 5. Pour un exercice, cachez la réponse, figez ou choisissez l'heure, et laissez la classe la lire.",
      en: 'Add up the lit lamps of a column: 4 and 1 make 5. For an exercise, hide the answer, freeze or choose the time, and let the class read it.',
    },
    keys: [[SPACE, { fr: 'figer, relancer', en: 'freeze, run' }]],
  },
  { settings: settings.fields },
);
loop.start();
if (!settings.go(readAddress())) settings.go({});
