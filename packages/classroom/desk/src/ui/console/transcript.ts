// What the console shows, as a terminal would keep it.
/* eslint-disable no-control-regex -- A terminal's orders are control characters. */
import type { Failure } from '@nsi/sandbox';

export type Entry =
  | { readonly kind: 'printed' | 'typed' | 'note'; readonly text: string }
  | { readonly kind: 'failure'; readonly failure: Failure };

const MAX_CHARACTERS = 50_000;
const MAX_ENTRIES = 400;
/** To wipe the screen, or to go back to its top, from where a game draws all of it again. */
const CLEAR = /\x1bc|\x1b\[(?:[23]J|(?:[01];[01])?[Hf])/;
/** Back to the start of the line, or up some lines. */
const BACK = /(\r(?=[^\r\n])|\x1b\[\d*[AF])/;
/** All the orders but colours. */
const IGNORED = /\x1b(?!\[[\d;]*m)(?:\[[\d;?]*[A-Za-z])?|[\0\x07]/g;

/** The oldest text that still has room loses only its beginning. */
export function withEntry(entries: readonly Entry[], entry: Entry): Entry[] {
  const kept: Entry[] = [];
  let room = MAX_CHARACTERS;
  for (const one of [...entries.slice(-MAX_ENTRIES), entry].reverse()) {
    if (room <= 0) break;
    kept.unshift('text' in one ? { ...one, text: one.text.slice(-room) } : one);
    room -= 'text' in one ? one.text.length : 0;
  }
  return kept;
}

export function withPrinted(entries: readonly Entry[], printed: string): Entry[] {
  const screens = printed.split(CLEAR);
  const kept = screens.length > 1 ? [] : [...entries];
  const last = kept.at(-1);
  let text = last?.kind === 'printed' ? last.text : '';
  if (last?.kind === 'printed') kept.pop();
  // What the cursor goes back over is about to be written again.
  const parts = `${text.endsWith('\r') ? '\r' : ''}${screens[screens.length - 1]}`.split(BACK);
  for (const [rank, part] of parts.entries()) {
    if (rank % 2 === 0) text += part.replace(IGNORED, '');
    else text = withoutLines(text, part === '\r' ? 1 : 1 + (parseInt(part.slice(2)) || 1));
  }
  return withEntry(kept, { kind: 'printed', text });
}

function withoutLines(text: string, count: number): string {
  let end = text.length;
  for (let left = count; left > 0 && end >= 0; left--) end = text.lastIndexOf('\n', end - 1);
  return text.slice(0, end + 1);
}
