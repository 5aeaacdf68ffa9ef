import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Shows the statement page of `handoutFiles` in the theme's own style. */
export function Statement({ html }: { readonly html: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { body } = new DOMParser().parseFromString(html, 'text/html');
    for (const one of body.querySelectorAll('style, header')) one.remove();
    for (const link of body.querySelectorAll('a')) link.target = '_blank';
    for (const block of body.querySelectorAll('pre')) block.tabIndex = 0;
    holder.current?.replaceChildren(...body.childNodes);
  }, [html]);
  return <div class="statement" ref={holder} />;
}
