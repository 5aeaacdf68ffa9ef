import type { BookRow } from '@nsi/grader';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../ui/language';

const MAX_OFFERS = 4;

interface Props {
  readonly label: string;
  readonly value: string;
  /** The rows whose comments are offered. */
  readonly others: readonly BookRow[];
  readonly onChange: (text: string) => void;
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The lines of her comments that hold every word of the last one typed, the most used first. */
function offersFor(typed: readonly string[], others: readonly BookRow[]): string[] {
  const words = plain(typed[typed.length - 1]).match(/[\p{L}\d]+/gu);
  if (!words) return [];
  const uses = new Map<string, number>();
  for (const line of others.flatMap(({ comment = '' }) => comment.split('\n'))) {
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
  const offers = isTyping ? offersFor(lines, others) : [];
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
