/** HTML that is safe to insert. Anything else is escaped on its way in. */
export class Html {
  constructor(readonly source: string) {}
}

type Child = Html | string | number | null | undefined | false | readonly Child[];

export function html(pieces: TemplateStringsArray, ...children: Child[]): Html {
  return new Html(String.raw({ raw: pieces }, ...children.map(written)));
}

function written(child: Child): string {
  if (child instanceof Html) return child.source;
  if (typeof child === 'object') return (child ?? []).map(written).join('');
  return String(child === false ? '' : (child ?? '')).replace(
    /[&<>"]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}
