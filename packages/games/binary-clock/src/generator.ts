import { option, type GeneratorExports } from '@nsi/core';
import * as clock from './index';

interface Options extends Omit<clock.Options, 'locale'> {
  readonly time?: string;
  readonly seconds?: boolean;
}

export const generator: GeneratorExports<Options> = {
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
  draw({ time, seconds = true, ...look }, palette, { now }) {
    const whole = time === undefined ? now : clock.parseTime(time);
    const shown = seconds ? whole : { hours: whole.hours, minutes: whole.minutes };
    const options = { ...look, locale: palette.locale };
    return {
      toText: () => clock.toText(shown, options).replaceAll('●', palette.style('yellow', '●')),
      toSvg: () => clock.toSvg(shown, options),
    };
  },
};
