import { mismatch, type Text } from '@nsi/core';

/** The entry that the user named, in any letter case, or an error that lists the names. */
export function choose<T>(entries: Readonly<Record<string, T>>, name: string, subject: Text): T {
  const key = name.trim().toLowerCase();
  if (Object.hasOwn(entries, key)) return entries[key];
  const names = Object.keys(entries).join(', ');
  throw mismatch(
    'bad-options',
    subject,
    { fr: `un nom parmi ${names}`, en: `one of ${names}` },
    name,
  );
}

/** Whether the user named a file, and not something that we ship. */
export function isFileName(name: string): boolean {
  return /[./\\]/.test(name);
}

/** Whether a bot's file is a pupil's Python: a program, a notebook, or a zip of several files. */
export function isPythonBot(name: string): boolean {
  return /\.(py|ipynb|zip)$/i.test(name);
}
