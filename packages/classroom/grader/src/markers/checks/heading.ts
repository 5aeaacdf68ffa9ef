// The title and the file name that pupils see, which never say "corrigé".
const CORRIGE = String.raw`(?:corrig[ée]e?s?|corrections?|solutions?)`;
const APART = String.raw`\s*[-–—:,/_]\s*`;
const MENTION = new RegExp(
  [
    String.raw`^${CORRIGE}(?:$|${APART}| (?:du|des|de la|de|of the|of|to) | de l['’])`,
    String.raw`^corrig[ée]s?\s+`,
    String.raw`\s*[([]${CORRIGE}[)\]]`,
    String.raw`${APART}${CORRIGE}\.?$`,
    String.raw`\s+corrig[ée]s?$`,
  ].join('|'),
  'giu',
);

const SOLUTION_WORD = /^(corr?|corriges?|correction|solutions?|sol|prof)$/;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

export const isSolutionName = (path: string): boolean =>
  wordsOf(path).some((word) => word.length > 3 && SOLUTION_WORD.test(word));

export const withoutCorrige = (title: string): string => title.replace(MENTION, '').trim();

/** The title is the first line of the docstring, or the main heading of a notebook's Markdown. */
export function headingOf(docstring: string, markdown = ''): { title: string; statement: string } {
  const hasTitle = docstring.trim() !== '' || markdown.startsWith('# ');
  const text = `${docstring}\n\n${markdown}`.trim();
  const [first, ...lines] = (hasTitle ? text : `\n${text}`).split('\n');
  const statement = lines.join('\n').replace(/^\s*[=-]{3,}\s*\n/, '');
  return { title: withoutCorrige(first.replace(/^#+ */, '').trim()), statement: statement.trim() };
}

/** The file's name less its `corrige`, else the first words of the title. */
export function stemOf(id: string, title: string, paths: readonly string[]): string {
  const kept = (text: string): string[] =>
    wordsOf(text).filter((word) => !SOLUTION_WORD.test(word));
  const stem =
    [id, title].map((text) => kept(text).slice(0, 5).join('_')).find(Boolean) ?? 'exercice';
  return stem !== id && paths.includes(`${stem}.py`) ? `${stem}_eleve` : stem;
}
