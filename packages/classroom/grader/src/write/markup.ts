import { printable } from '../plain-text';

/** XML that is already escaped. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** A template in which every string is escaped, so that none can be forgotten. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: strings.map((text, index) => text + render(parts[index])).join('') };
}

function render(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return 'source' in part ? part.source : part.map(render).join('');
  return printable(String(part)).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
