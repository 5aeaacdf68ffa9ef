import { option, type GeneratorExports } from '@nsi/core';
import * as clock from './index';
import { picture } from './picture';

interface Options extends Omit<clock.Options, 'locale'> {
  readonly time?: string;
  readonly seconds?: boolean;
}

const QUESTION = { fr: 'Quelle heure est-il ?', en: 'What time is it?' };

function timeOf({ time, seconds = true }: Options, now: clock.Time): clock.Time {
  const whole = time === undefined ? now : clock.parseTime(time);
  return seconds ? whole : { hours: whole.hours, minutes: whole.minutes };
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
  help: {
    fr: "Additionnez les lampes allumées d'une colonne : 4 et 1 font 5. Pour un exercice, cachez la réponse, figez ou choisissez l'heure, et laissez la classe la lire.",
    en: 'Add up the lit lamps of a column: 4 and 1 make 5. For an exercise, hide the answer, freeze or choose the time, and let the class read it.',
  },
  *film(given, { now }) {
    const { mode, digits } = given;
    const shown = timeOf(given, now);
    // Without the seconds while it runs, or a screen reader would never stop.
    const written = clock.formatTime(given.time ? shown : { ...shown, seconds: undefined });
    yield {
      picture: (locale) => picture({ ...shown, mode, digits }, { locale }),
      caption: digits === false ? QUESTION : { fr: `Il est ${written}.`, en: `It is ${written}.` },
    };
  },
  draw(given, palette, { now }) {
    const shown = timeOf(given, now);
    const options = { mode: given.mode, digits: given.digits, locale: palette.locale };
    return {
      toText: () => clock.toText(shown, options).replaceAll('●', palette.style('yellow', '●')),
      toSvg: () => clock.toSvg(shown, options),
    };
  },
};
