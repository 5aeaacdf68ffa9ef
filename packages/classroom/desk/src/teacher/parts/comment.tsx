import type { BookRow } from '@nsi/grader';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../ui/language';
import { binder } from '../state/binder';
import { allBinders } from '../state/shelf';

const MAX_OFFERS = 4;

interface Props {
  readonly label: string;
  readonly value: string;
  /** The rows of this book whose comments are offered. */
  readonly others: readonly BookRow[];
  readonly onChange: (text: string) => void;
}

/** The comments of her other books, read once for each book that she writes in. */
const elsewhere = signal<{ readonly id?: string; readonly comments: string[] }>({ comments: [] });

async function readElsewhere(): Promise<void> {
  const id = binder.value?.id;
  if (elsewhere.value.id === id) return;
  elsewhere.value = { id, comments: [] };
  const comments = (await allBinders())
    .flatMap((one) => (one.id === id || !one.book ? [] : [...one.book.copies, ...one.book.pupils]))
    .flatMap(({ decisions }) =>
      decisions.flatMap((one) => (one.kind === 'comment' ? one.text : [])),
    );
  elsewhere.value = { id, comments };
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The lines of her comments that hold every word of the last one typed, the most used first. */
function offersFor(typed: readonly string[], comments: readonly string[]): string[] {
  const words = plain(typed[typed.length - 1]).match(/[\p{L}\d]+/gu);
  if (!words) return [];
  const uses = new Map<string, number>();
  for (const line of comments.flatMap((comment) => comment.split('\n'))) {
    if (typed.includes(line) || !words.every((word) => plain(line).includes(word))) continue;
    uses.set(line, (uses.get(line) ?? 0) + 1);
  }
  const ranked = [...uses].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, MAX_OFFERS).map(([line]) => line);
}

/** Tab goes to the offers, and Escape puts them away. */
export function CommentField({ label, value, others, onChange }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isTyping, setTyping] = useState(false);
  const lines = value.split('\n');
  const earlier = [...others.flatMap(({ comment }) => comment ?? []), ...elsewhere.value.comments];
  const offers = isTyping ? offersFor(lines, earlier) : [];
  const close = (): void => {
    setTyping(false);
    field.current?.focus();
  };
  return (
    <div class="comment" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <textarea
        ref={field}
        rows={2}
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={value}
        onFocus={() => void readElsewhere()}
        onInput={({ currentTarget: { value, selectionEnd } }) => {
          setTyping(selectionEnd === value.length);
          onChange(value);
        }}
      />
      {offers.length > 0 && (
        <div class="offers" role="group" aria-label={t('Déjà écrit', 'Written before')}>
          <small class="quiet">
            {t('Déjà écrit (Tab, puis Entrée)', 'Written before (Tab, then Enter)')}
          </small>
          {offers.map((line) => (
            <button
              key={line}
              type="button"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                onChange(lines.with(-1, line).join('\n'));
                close();
              }}
            >
              {line}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
