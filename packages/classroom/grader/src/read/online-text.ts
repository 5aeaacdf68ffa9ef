import { Parser } from 'htmlparser2';

const BLOCK = /^(p|div|pre|li|tr|h\d|blockquote)$/;
const UNSEEN = /^(head|style|script)$/;
const DEFINITION = /^def\s/m;

/** The lines of a page, as they were typed: only its code blocks, if the program is in those. */
export function onlineText(html: string): string {
  const open: string[] = [];
  let [all, code] = ['', ''];
  let isAfterBreak = true;
  const add = (text: string): void => {
    all += text;
    if (open.includes('pre')) code += text;
  };
  const endLine = (): void => {
    if (/[^\n]$/.test(all.slice(-1))) add('\n');
    isAfterBreak = true;
  };
  new Parser({
    onopentag(tag) {
      if (BLOCK.test(tag)) endLine();
      open.push(tag);
      if (tag !== 'br') return;
      add('\n');
      isAfterBreak = true;
    },
    ontext(text) {
      if (open.some((tag) => UNSEEN.test(tag))) return;
      // A line break that follows a tag's own is the page's layout, not the pupil's.
      add(isAfterBreak ? text.replace(/^[ \t]*\n(?:[ \t\n]*$)?/, '') : text);
      isAfterBreak = false;
    },
    onclosetag(tag) {
      if (BLOCK.test(tag)) endLine();
      open.pop();
    },
  }).end(html);
  // Editors keep a run of spaces from collapsing with no-break ones, in strings too.
  return (DEFINITION.test(code) ? code : all).replaceAll('\u00A0', ' ');
}
