import { alikeCopies, type AlikeSide } from '../book/alike';
import type { Book } from '../book/book';
import { listing } from './listing';
import { markup, type Markup } from './markup';
import { section } from './page';
import { WORDS } from './words';

/** The pairs of alike copies, each side by side under a heading that unfolds. */
export function alikeSection(book: Book): Markup | false {
  const words = WORDS[book.run.locale];
  const side = ({ copy, label, lines }: AlikeSide): Markup => {
    const files = book.copies.find(({ id }) => id === copy)?.copy.files ?? {};
    const marks = lines.map((line) => ({ ...line, style: 'shared' as const }));
    return markup`<div><h3>${label}</h3>${listing(files, marks, words)}</div>`;
  };
  const pairs = alikeCopies(book).map(({ likeness, sides }) => {
    const share = words.likeness(Math.floor(100 * likeness));
    return markup`<details><summary>${sides[0].label} · ${sides[1].label} <span class="quiet">${share}</span></summary>
<div class="pair">${sides.map(side)}</div></details>\n`;
  });
  const advice = pairs.length > 0 ? words.alikeAdvice : words.noneAlike;
  return section(words.alike, book.copies.length > 1 && markup`<p>${advice}</p>\n${pairs}`);
}
