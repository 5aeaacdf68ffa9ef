// What a book says of its own.
import type { Locale } from '@nsi/core';

const en = {
  byHand: 'Marked by the teacher.',
  cases: (passed: number, total: number) => `Cases passed: ${passed} of ${total}.`,
  changed: (what: string) =>
    `The copy, or whose it is, has changed since you decided on it (${what}).`,
  decision: { mark: 'mark', comment: 'comment', reviewed: 'review' },
  waiting: 'This copy has yet to be graded.',
  unsure: (copies: string) => `Say which copy is this pupil’s, if any: ${copies}.`,
  unlisted: (copy: string) => `"${copy}" is not on the class list.`,
  proposed: (pupil: string, copy: string) =>
    `To confirm: the copy "${copy}" may belong to "${pupil}".`,
  ambiguous: (pupil: string, copies: string) =>
    `Which copy belongs to "${pupil}" cannot be told: ${copies}.`,
  unused: (copy: string) => `The copy "${copy}" does not count, as its pupil was given another.`,
};

const fr: typeof en = {
  byHand: 'Notée par le professeur.',
  cases: (passed, total) => `Cas réussis : ${passed} sur ${total}.`,
  changed: (what) => `La copie, ou son attribution, a changé depuis votre décision (${what}).`,
  decision: { mark: 'note', comment: 'commentaire', reviewed: 'vérification' },
  waiting: 'Cette copie n’est pas encore corrigée.',
  unsure: (copies) => `Indiquez quelle copie est celle de cet élève, s’il y en a une : ${copies}.`,
  unlisted: (copy) => `« ${copy} » n’est pas dans la liste de la classe.`,
  proposed: (pupil, copy) =>
    `À confirmer : la copie « ${copy} » est peut-être celle de « ${pupil} ».`,
  ambiguous: (pupil, copies) =>
    `Impossible de savoir quelle copie est celle de « ${pupil} » : ${copies}.`,
  unused: (copy) => `La copie « ${copy} » ne compte pas : son élève en a reçu une autre.`,
};

export const BOOK_WORDS: Readonly<Record<Locale, typeof en>> = { fr, en };
