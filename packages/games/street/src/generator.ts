import type { GeneratorExports } from '@nsi/core';
import { frames } from '@nsi/turtle';
import * as streets from './index';
import { scene } from './scene';

const DRAWING = { fr: 'La tortue dessine…', en: 'The turtle is drawing…' };
const FINISHED = { fr: 'La rue est terminée.', en: 'The street is finished.' };

export const generator: GeneratorExports<streets.Options> = {
  title: streets.title,
  options: streets.options,
  extras: [],
  demo: { options: { bonus: true } },
  help: {
    fr: 'Le hasard choisit la couleur, les étages et la place de la porte. La tortue dessine ensuite, une fonction par élément : façade, porte, fenêtre, toit. Votre prénom peut servir de graine.',
    en: 'Chance picks the colour, the floors and the place of the door. Then the turtle draws, with one function for each part: facade, door, window, roof. Your name can be the seed.',
  },
  *film(options) {
    const drawing = streets.toDrawing(streets.generate(options));
    for (const frame of frames(drawing)) {
      yield { picture: (locale) => scene(drawing, locale, frame), caption: DRAWING };
    }
    yield { picture: (locale) => scene(drawing, locale), caption: FINISHED };
  },
  draw(options) {
    const street = streets.generate(options);
    return { toText: () => streets.toText(street), toSvg: () => streets.toSvg(street) };
  },
};
