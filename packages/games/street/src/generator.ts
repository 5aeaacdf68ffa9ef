import type { GeneratorExports } from '@nsi/core';
import * as streets from './index';

export const generator: GeneratorExports<streets.Options> = {
  title: streets.title,
  options: streets.options,
  extras: [],
  demo: { options: { bonus: true } },
  draw(options) {
    const street = streets.generate(options);
    return { toText: () => streets.toText(street), toSvg: () => streets.toSvg(street) };
  },
};
