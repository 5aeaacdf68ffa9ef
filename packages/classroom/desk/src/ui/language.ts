import { isGameError, type Locale } from '@nsi/core';
import type { Wording } from '@nsi/grader';
import { effect, signal } from '@preact/signals';

/** The page's own language at first. Whatever called `t` is drawn again when it changes. */
export const locale = signal<Locale>(document.documentElement.lang === 'en' ? 'en' : 'fr');

effect(() => {
  document.documentElement.lang = locale.value;
});

/** The words in the page's language. French punctuation never starts a line. */
export function t(fr: string, en: string): string {
  return locale.value === 'en' ? en : fr.replace(/ (?=[:;!?»%])|(?<=«) /g, '\u00a0');
}

export function say(wording: Wording): string {
  return typeof wording === 'string' ? wording : t(wording.fr, wording.en);
}

export function decimal(value: number): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits: 2, useGrouping: false });
}

/** With a decimal comma or point, whatever the language. NaN for any other text. */
export const numberIn = (text: string): number =>
  /^(\d*[.,])?\d+$/.test(text) ? Number(text.replace(',', '.')) : NaN;

/** `count(3, 'copie', 'copies')` is `3 copies`. Zero is singular in French alone. */
export function count(number: number, one: string, many: string): string {
  const isOne = new Intl.PluralRules(locale.value).select(number) === 'one';
  return `${decimal(number)} ${isOne ? one : many}`;
}

export function explain(error: unknown): string {
  if (isGameError(error)) return say(error.text);
  return error instanceof Error ? error.message : String(error);
}
