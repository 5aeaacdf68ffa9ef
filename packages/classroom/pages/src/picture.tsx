import { toSvg, type Drawing } from '@nsi/turtle';
import type { VNode } from 'preact';

/** The desk draws the same ones again at each keystroke, and some have thousands of shapes. */
const addresses = new WeakMap<Drawing, string>();

function addressOf(drawing: Drawing): string {
  const address =
    addresses.get(drawing) ??
    `data:image/svg+xml,${toSvg(drawing).replace(/[%#\n]/g, encodeURIComponent)}`;
  addresses.set(drawing, address);
  return address;
}

/** A drawing. With no `label`, it is not read aloud. */
export function Picture({
  drawing,
  label = '',
}: {
  readonly drawing: Drawing;
  readonly label?: string;
}): VNode {
  return <img class="drawing" src={addressOf(drawing)} alt={label} />;
}
