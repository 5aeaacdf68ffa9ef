import type { Locale, Text } from '@nsi/core';

/** A text in both languages, or one string that serves for both. */
export type Wording = string | Text;

/** French, then English if it differs. */
export const text = (fr: string, en = fr): Text => ({ fr, en });

/** The text in one language. */
export function say(wording: Wording, locale: Locale): string {
  return typeof wording === 'string' ? wording : wording[locale];
}

export function isWording(value: unknown): value is Wording {
  if (typeof value !== 'object' || value === null) return typeof value === 'string';
  const { fr, en } = value as Partial<Text>;
  return typeof fr === 'string' && typeof en === 'string';
}
