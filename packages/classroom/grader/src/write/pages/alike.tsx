import { Section } from '@nsi/pages';
import type { VNode } from 'preact';
import { alikeCopies, type AlikeSide } from '../../book/alike';
import type { Book } from '../../book/book';
import { WORDS } from '../words';
import { Listing } from './listing';

/** The pairs of alike copies, each side by side under a heading that unfolds. */
export function Alike({ book }: { book: Book }): VNode {
  const words = WORDS[book.run.locale];
  const side = ({ copy, label, lines }: AlikeSide): VNode => (
    <div>
      <h3>{label}</h3>
      <Listing
        files={book.copies.find(({ id }) => id === copy)?.copy.files ?? {}}
        marks={lines.map((line) => ({ ...line, style: 'shared' }))}
        words={words}
      />
    </div>
  );
  const pairs = alikeCopies(book).map(({ likeness, sides }) => (
    <details>
      <summary>
        {sides[0].label} · {sides[1].label}{' '}
        <span class="quiet">{words.likeness(Math.floor(100 * likeness))}</span>
      </summary>
      <div class="pair">{sides.map(side)}</div>
    </details>
  ));
  return (
    <Section title={words.alike}>
      <p>{pairs.length > 0 ? words.alikeAdvice : words.noneAlike}</p>
      {pairs}
    </Section>
  );
}
