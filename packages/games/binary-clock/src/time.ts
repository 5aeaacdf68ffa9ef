import { isRecord, mismatch } from '@nsi/core';
import { requireInteger } from './binary';

/** A time of day. Without `seconds`, the clock does not show them. */
export interface Time {
  readonly hours: number;
  readonly minutes: number;
  readonly seconds?: number;
}

export const UNITS = [
  { fr: 'Heures', en: 'Hours', max: 23 },
  { fr: 'Minutes', en: 'Minutes', max: 59 },
  { fr: 'Secondes', en: 'Seconds', max: 59 },
];

const TIME = { fr: 'Heure', en: 'Time' };

/** The hours, the minutes and any seconds of a time, checked. */
export function partsOf(time: Time): number[] {
  if (!isRecord(time) || Object.keys(time).some((key) => !/^(hours|minutes|seconds)$/.test(key))) {
    const fields = '{ hours, minutes, seconds }';
    throw mismatch('bad-time', TIME, { fr: fields, en: fields }, time);
  }
  const { hours, minutes, seconds } = time;
  const parts = seconds === undefined ? [hours, minutes] : [hours, minutes, seconds];
  parts.forEach((part, index) =>
    requireInteger(UNITS[index], part, 0, UNITS[index].max, 'bad-time'),
  );
  return parts;
}

export function timeOf(parts: readonly number[]): Time {
  const [hours, minutes, seconds] = parts;
  const time = parts.length === 2 ? { hours, minutes } : { hours, minutes, seconds };
  partsOf(time);
  return time;
}

/** Reads `13:37:42`, `13:37` or the French `13h37`. */
export function parseTime(text: string): Time {
  const pattern = /^(\d\d?) ?[:h] ?(\d\d)(?: ?: ?(\d\d))?$/i;
  const match = typeof text === 'string' ? pattern.exec(text.trim().replace(/\s+/g, ' ')) : null;
  if (match) return timeOf(match.slice(1).filter(Boolean).map(Number));
  const expected = {
    fr: 'une heure comme 13:37:42 ou 13:37',
    en: 'a time such as 13:37:42 or 13:37',
  };
  throw mismatch('bad-time', TIME, expected, text);
}

/** `'09:05:00'`, or `'09:05'` without seconds. */
export function formatTime(time: Time): string {
  return partsOf(time).map(twoDigits).join(':');
}

export function twoDigits(part: number): string {
  return String(part).padStart(2, '0');
}
