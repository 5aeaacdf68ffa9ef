export const WIDTH = 80;

export const indent = (text: string, margin: string): string => text.replace(/^(?=.)/gm, margin);

/** Breaks long lines at spaces, but never before the punctuation that French sets apart. */
export function wrap(text: string, margin: string): string {
  const line = new RegExp(`(.{1,${WIDTH - margin.length}}|\\S+)(?:$|(?<!«) +(?![:;!?»]))`, 'gmu');
  const broken = text.trimEnd().replace(line, (found, kept: string) => {
    return found === kept ? kept : `${kept}\n`;
  });
  return indent(broken, margin);
}

export const comment = (text: string): string => wrap(text, '# ').replace(/^$/gm, '#');
