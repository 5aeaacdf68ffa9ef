import type { VNode } from 'preact';

/** The build starts a script with one of these for each package in it. */
const NOTICE = /(?<=^\/\*! Licence: ).*?(?=\*\/)/gms;

/** Folded at the foot of a page. The word is the same in both languages. */
export function Licences({ scripts }: { readonly scripts: readonly string[] }): VNode | null {
  const notices = new Map<string, string>();
  for (const text of scripts.flatMap((script) => script.match(NOTICE) ?? [])) {
    const [title] = text.split('\n', 1);
    // A later one may be a worker's, escaped in a string.
    if (!notices.has(title)) notices.set(title, text);
  }
  if (notices.size === 0) return null;
  return (
    <aside class="licences" aria-label="Licences">
      <details>
        <summary class="link">Licences</summary>
        {[...notices.values()].sort().map((text) => (
          <pre lang="en">{text}</pre>
        ))}
      </details>
    </aside>
  );
}
