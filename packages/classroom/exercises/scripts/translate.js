import { definitionsIn } from '@nsi/grader';

/** A docstring's words, which end where its examples start. */
const PROSE = /(?<=^( *)""")[^]*?(?=\n\n *>>> |""")/m;
const ENTRY = /(?:^# (.+)\n)?^"""([^]*?)"""$/gm;

/**
 * A subject in English. `english.py` has the module's docstring, then each other text under a
 * comment that says what it translates: the docstring of a function or class, or a comment.
 * @param {string} subject
 * @param {string} english
 */
export function translate(subject, english) {
  for (const [, key, words] of english.matchAll(ENTRY)) {
    const part = key ? sourceOf(key, subject) : subject;
    const indented = (/** @type {string} */ indent) => words.replaceAll('\n', `\n${indent}`);
    const [before, after] = part
      ? [part, part.replace(PROSE, (_, indent) => indented(indent))]
      : [`# ${key}`, `# ${words}`];
    if (!subject.includes(before)) throw new Error(`english.py: the subject has no "${key}".`);
    subject = subject.replace(before, () => after);
  }
  return subject;
}

/**
 * @param {string} name Such as `rotation` or `Grille.rotation`.
 * @param {string} subject
 */
function sourceOf(name, subject) {
  const [outer, inner] = name.split('.');
  const found = definitionsIn(subject).find((one) => one.name === outer);
  return (inner ? found?.members.find((one) => one.name === inner) : found)?.source;
}
