import * as streets from '@nsi/street';
import type { Drawing } from './drawing';

export const drawing: Drawing<streets.Options> = {
  title: streets.title,
  options: streets.options,
  extras: [],
  demo: { options: { bonus: true } },
  draw(options) {
    const street = streets.generate(options);
    return { toText: () => streets.toText(street), toSvg: () => streets.toSvg(street) };
  },
};
