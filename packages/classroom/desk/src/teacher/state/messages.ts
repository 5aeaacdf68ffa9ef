import { signal } from '@preact/signals';
import { explain } from '../../ui/language';

export interface Message {
  readonly tone: 'good' | 'bad';
  readonly lines: readonly string[];
  readonly undo?: () => unknown;
  /** What she may do about it. */
  readonly offer?: { readonly label: string; readonly accept: () => unknown };
  /** Good news goes by itself, unless it asks a question. */
  readonly isLasting?: boolean;
}

/** What the desk last had to say. */
export const message = signal<Message | undefined>(undefined);

/** Each holds the only way to undo something, so it stays until she answers or closes it. */
export const standing = signal<readonly Message[]>([]);

/** What the desk cannot go on without. */
export const question = signal<
  | {
      readonly title: string;
      readonly lines: readonly string[];
      readonly answers: readonly (readonly [label: string, give: () => void])[];
      readonly dismiss: () => void;
    }
  | undefined
>(undefined);

/** Resolves to the key of her answer, or to nothing if she closes the question. */
export function ask<Key extends string>(
  title: string,
  lines: readonly string[],
  labels: Record<Key, string>,
): Promise<Key | undefined> {
  question.value?.dismiss();
  return new Promise((resolve) => {
    const give = (key?: Key) => (): void => {
      if (question.value === asked) question.value = undefined;
      resolve(key);
    };
    const answers = (Object.keys(labels) as Key[]).map((key) => [labels[key], give(key)] as const);
    const asked = { title, lines, answers, dismiss: give() };
    question.value = asked;
  });
}

/** What the desk is busy with, apart from grading. */
export const activity = signal('');

export function tell(lines: string | readonly string[], undo?: () => unknown): void {
  message.value = { tone: 'good', lines: [lines].flat(), undo };
}

export function complain(error: unknown): void {
  message.value = { tone: 'bad', lines: [explain(error)] };
}

/** Does something that may fail, in which case the teacher is told why. */
export async function attempt(work: () => unknown, doing = ''): Promise<void> {
  if (doing) activity.value = doing;
  try {
    await work();
  } catch (error) {
    complain(error);
  } finally {
    if (doing) activity.value = '';
  }
}
