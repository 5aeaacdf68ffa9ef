import type { Locale } from '@nsi/core';
import { renderSvg, type Picture, type Viewer } from '@nsi/core/picture';
import { toDrawing } from './drawing';
import { scene } from './scene';
import type { Street } from './street';

/** The street, between its sky and its road. */
export function picture(street: Street, { locale }: Viewer = {}): Picture<never> {
  return scene(toDrawing(street), locale);
}

/** The picture, as the text of an .svg file. */
export const toSvg = (street: Street, locale?: Locale): string =>
  renderSvg(picture(street, { locale }));
