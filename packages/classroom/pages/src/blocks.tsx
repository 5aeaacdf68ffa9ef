import { toChildArray, type ComponentChildren, type VNode } from 'preact';

/** A heading and its content, or nothing if there is no content. */
export function Section({
  title,
  look,
  children,
}: {
  readonly title: string;
  readonly look?: string;
  readonly children: ComponentChildren;
}): VNode | null {
  if (toChildArray(children).length === 0) return null;
  return (
    <section class={look}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Text as it was typed. Without `code`, a browser would drop a newline that starts it. */
export function Pre({ text, look }: { readonly text: string; readonly look?: string }): VNode {
  return (
    <pre class={look}>
      <code>{text}</code>
    </pre>
  );
}

/** A text of several lines holds a transcript, whose columns must line up. */
export function List({ items }: { readonly items: readonly ComponentChildren[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <ul>
      {items.map((item) => (
        <li>{typeof item === 'string' && item.includes('\n') ? <Pre text={item} /> : item}</li>
      ))}
    </ul>
  );
}

/** `head` and each of the `rows` are cells. A wide one scrolls, by keyboard too. */
export function Table({
  label,
  look,
  head,
  rows,
}: {
  readonly label: string;
  readonly look?: string;
  readonly head: ComponentChildren;
  readonly rows: readonly ComponentChildren[];
}): VNode {
  return (
    <div class="wide-table" tabIndex={0} role="group" aria-label={label}>
      <table class={look}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>{cells}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
