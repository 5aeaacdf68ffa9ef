import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Shows the statement page of `handoutFiles`, less its title. */
export function Statement({ html }: { readonly html: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const page = new DOMParser().parseFromString(html, 'text/html');
    const body = page.querySelector('.statement') ?? page.body;
    for (const link of body.querySelectorAll('a')) link.target = '_blank';
    for (const block of body.querySelectorAll('pre')) block.tabIndex = 0;
    holder.current?.replaceChildren(...body.childNodes);
  }, [html]);
  return <div class="statement" ref={holder} />;
}
