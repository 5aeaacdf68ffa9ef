// An exercise's cover is the picture of the game or the generator that its id starts with.
import type { VNode } from 'preact';
import type { DeskData } from '../../page';
import { pageData } from '../../ui/packed';

const COVERS = (pageData() as DeskData).covers.map(({ svg, ...cover }) => ({
  ...cover,
  src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
}));

export function Cover({ id }: { readonly id: string }): VNode {
  const { src, background } =
    COVERS.find(({ name }) => !name || `${id}-`.startsWith(`${name}-`)) ?? {};
  return (
    <img class="cover" alt="" loading="lazy" draggable={false} src={src} style={{ background }} />
  );
}
