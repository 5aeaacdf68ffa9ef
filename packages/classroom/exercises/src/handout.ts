// What helps a pupil and decides no mark: examples, pictures, given code, what is left free.
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Text } from '@nsi/core';

export const NAMES = {
  fr: 'Les noms des paramètres, et les autres fonctions que vous ajoutez. Gardez le nom des fonctions demandées.',
  en: 'The names of the parameters, and any other functions that you add. Keep the names of those that are asked for.',
};

export const LIST_OR_TUPLE = {
  fr: 'Là où un couple ou un triplet est attendu en résultat, une liste convient aussi.',
  en: 'Where a pair or a triple is to be returned, a list will do too.',
};

/** An example in which `# …` introduces one of the answers that chance may give. */
export const byChance = (example: string): Text => ({
  fr: example.replaceAll('# …', '# par exemple'),
  en: example.replaceAll('# …', '# for example'),
});

/** A text file, as an exercise's `attached` holds it. */
export const attach = (path: string, text: string): Record<string, string> => ({
  [path]: toBase64(new TextEncoder().encode(text)),
});
