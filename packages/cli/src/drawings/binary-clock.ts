import * as clock from '@nsi/binary-clock';
import { option } from '@nsi/core';
import type { Drawing } from './drawing';

interface Options extends Omit<clock.Options, 'locale'> {
  readonly time?: string;
  readonly seconds?: boolean;
}

export const drawing: Drawing<Options> = {
  title: clock.title,
  options: {
    time: {
      description: {
        fr: "Heure à afficher ; sinon, celle de l'ordinateur",
        en: "Time to show; else the computer's",
      },
      expected: { fr: 'une heure comme 13:37:42 ou 13:37', en: 'a time such as 13:37:42 or 13:37' },
      accepts: (value) => typeof value === 'string',
      parse: (text) => clock.formatTime(clock.parseTime(text)),
    },
    seconds: option.boolean(
      { fr: 'Affiche les secondes', en: 'Show the seconds' },
      { default: true },
    ),
    mode: clock.options.mode,
    digits: clock.options.digits,
  },
  extras: ['watch'],
  demo: { options: { time: '13:37:42' } },
  draw({ time, seconds = true, ...look }, terminal) {
    const whole = time === undefined ? now() : clock.parseTime(time);
    const shown = seconds ? whole : { hours: whole.hours, minutes: whole.minutes };
    const options = { ...look, locale: terminal.locale };
    return {
      toText: () => clock.toText(shown, options).replaceAll('●', terminal.style('yellow', '●')),
      toSvg: () => clock.toSvg(shown, options),
    };
  },
};

function now(): clock.Time {
  const date = new Date();
  return { hours: date.getHours(), minutes: date.getMinutes(), seconds: date.getSeconds() };
}
