// The pupil's files. The browser stores each change as it is made.
import { isRecord } from '@nsi/core';
import type { Copy } from '@nsi/grader';
import { computed, signal } from '@preact/signals';
import { sheet } from './sheet';

export interface Work extends Pick<Copy, 'files' | 'data'> {
  /** Whether it has changed since it was opened from a file or saved to one. */
  readonly isUnsaved?: boolean;
}

export const STARTER: Work = { files: sheet.starter };

export const isStorageRefused = signal(false);
export const work = signal(stored());
export const names = computed(() => Object.keys(work.value.files));

/** The file that she last chose, and the line to show. */
export const place = signal<{ readonly file: string; readonly line?: number }>({ file: '' });
export const openName = computed(
  () => names.value.find((name) => name === place.value.file) ?? names.value[0],
);

export function keep(next: Work): void {
  work.value = next;
  try {
    localStorage.setItem(sheet.key, JSON.stringify(next));
    isStorageRefused.value = false;
  } catch {
    isStorageRefused.value = true;
  }
}

export function write(name: string, source: string): void {
  const { files } = work.value;
  if (files[name] === source) return;
  keep({ ...work.value, files: { ...files, [name]: source }, isUnsaved: true });
}

/** Two tabs show the same work, and a tab that alone holds it asks before it closes. */
export function watchOverWork(): void {
  addEventListener('storage', ({ key }) => {
    if (key === sheet.key) work.value = stored();
  });
  addEventListener('beforeunload', (event) => {
    if (isStorageRefused.value && work.value.isUnsaved) event.preventDefault();
  });
}

function stored(): Work {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(sheet.key) ?? 'null');
    return isWork(found) ? found : STARTER;
  } catch {
    isStorageRefused.value = true;
    return STARTER;
  }
}

function isWork(value: unknown): value is Work {
  const sources = isRecord(value) && isRecord(value.files) ? Object.values(value.files) : [];
  return sources.length > 0 && sources.every((source) => typeof source === 'string');
}
