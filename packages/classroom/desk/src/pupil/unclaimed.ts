// Earlier versions kept one work for each exercise in `localStorage`, under nobody's name.
import { isRecord } from '@nsi/core';
import { signal } from '@preact/signals';
import { sheet } from './sheet';
import type { Work } from './work';

export interface Unclaimed {
  readonly key: string;
  readonly work: Work;
}

export const unclaimed = signal(find());

function find(): Unclaimed[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith('["nsi-pupil",') && isOfThisExercise(key))
      .flatMap((key) => {
        const work: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
        return isWork(work) ? { key, work } : [];
      });
  } catch {
    return [];
  }
}

function isOfThisExercise(key: string): boolean {
  const [, id, title, firstTask] = JSON.parse(key) as [string, string, string | null, string];
  return (
    sheet.tasks.includes(firstTask) || (title === null ? id === sheet.id : title === sheet.title)
  );
}

function isWork(value: unknown): value is Work {
  const sources = isRecord(value) && isRecord(value.files) ? Object.values(value.files) : [];
  return sources.length > 0 && sources.every((source) => typeof source === 'string');
}

/** From this visit's offers only. */
export function decline(one: Unclaimed): void {
  unclaimed.value = unclaimed.value.filter((other) => other !== one);
}

export function putBack(one: Unclaimed): void {
  localStorage.setItem(one.key, JSON.stringify(one.work));
}
