import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { decimal, explain, numberIn, t } from '../../ui/language';
import { attempt, complain } from '../state/messages';

const PAUSE_MS = 600;

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly look?: string;
  readonly placeholder?: string;
  readonly inputMode?: 'decimal';
  /** If it throws, the teacher is told why and the field takes its value back. */
  readonly onCommit: (text: string) => unknown;
  /** Whether this text may count as soon as she pauses, before the field is left. */
  readonly isReady?: (text: string) => boolean;
}

/** A line that counts once it is left, or on Enter. */
export function TextField({ label, value, look, onCommit, isReady, ...rest }: TextProps): VNode {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const counted = useRef<string | undefined>(undefined);
  const count = async (text: string): Promise<void> => {
    if (text === counted.current) return;
    counted.current = text;
    await attempt(() => onCommit(text));
  };
  const commit = async (text: string): Promise<void> => {
    await count(text.trim());
    counted.current = undefined;
    setTyped(undefined);
  };
  useEffect(() => {
    const text = typed?.trim() ?? '';
    const timer =
      text && isReady?.(text) ? setTimeout(() => void count(text), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      {...rest}
      class={look}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      value={typed ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (key === 'Enter' && !ctrlKey && !metaKey && typed !== undefined) void commit(typed);
      }}
      onBlur={({ currentTarget }) => {
        // Switching windows blurs the field too, but she has not left it.
        if (typed !== undefined && document.activeElement !== currentTarget) void commit(typed);
      }}
    />
  );
}

interface NumberProps extends Pick<TextProps, 'label' | 'look' | 'placeholder'> {
  readonly value: number | null;
  readonly min?: number;
  readonly max: number;
  /** Null when the field has been emptied. */
  readonly onCommit: (value: number | null) => void;
}

/** A pause commits nothing: 1 may be half of 15. */
export function NumberField({
  value,
  min = 0,
  max,
  look = '',
  onCommit,
  ...rest
}: NumberProps): VNode {
  const commit = (text: string): void => {
    const number = text === '' ? null : numberIn(text);
    if (number === null || (number >= min && number <= max)) {
      onCommit(number);
      return;
    }
    const [least, most] = [decimal(min), decimal(max)];
    complain(
      t(
        `${rest.label} : écrivez un nombre de ${least} à ${most}, et non « ${text} ».`,
        `${rest.label}: write a number from ${least} to ${most}, not "${text}".`,
      ),
    );
  };
  const text = value === null ? '' : decimal(value);
  return (
    <TextField
      {...rest}
      look={`number ${look}`}
      inputMode="decimal"
      value={text}
      onCommit={commit}
    />
  );
}

/** What some slow work gave. The last value stays while the next is being worked out. */
export function useResult<T>(
  work: () => Promise<T>,
  inputs: readonly unknown[],
): { value?: T; error?: string } {
  const [result, setResult] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setResult({ value }),
      (error: unknown) => isWanted && setResult({ error: explain(error) }),
    );
    return () => (isWanted = false);
  }, inputs);
  return result;
}
