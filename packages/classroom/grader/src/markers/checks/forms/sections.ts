// The one-file form of CodEx and Pyodide-MkDocs-Theme: `# --- PYODIDE:code --- #` opens a section.
const HEADER = /^#\s*-+\s*(?:PYODIDE|PMT)\s*:\s*(\w+)\s*-+\s*#\s*$/;

/** Each text keeps the lines' numbers, but for `program`. */
export interface Sections {
  readonly solution: string;
  readonly secrets: string;
  readonly subject: { readonly code: string; readonly program: string };
}

/** The sections that only serve the web page, such as `post` and `ignore`, are left out. */
export function sectionsIn(text: string): Sections | undefined {
  let section = '';
  const lines = withPlainTests(text)
    .split('\n')
    .map((line) => {
      const header = HEADER.exec(line);
      if (header) section = header[1];
      return { section, text: header ? '' : line };
    });
  if (!lines.some((line) => line.section === 'corr')) return undefined;
  const only = (...names: string[]): string =>
    lines.map((line) => (names.includes(line.section) ? line.text : '')).join('\n');
  const handed = ['env', 'code', 'tests'];
  const blocks = handed.map((name) =>
    only(name)
      .replace(/^\s*\n/, '')
      .trimEnd(),
  );
  return {
    solution: only('env', 'corr'),
    secrets: only('secrets'),
    subject: { code: only(...handed), program: `${blocks.filter(Boolean).join('\n\n\n')}\n` },
  };
}

/** The theme's `@auto_run` plays a function on the spot: among its checks, that is a test. */
function withPlainTests(text: string): string {
  const start = text.search(/^#.*(?:PYODIDE|PMT)\s*:\s*(?:tests|secrets)\b/m);
  let count = 0;
  return text.replace(/^@auto_run[ \t]*\ndef \w+/gm, (found, at: number) =>
    start !== -1 && at > start ? `\ndef test_${++count}` : found,
  );
}

const IDE = /\bIDEv?\(\s*["'](?:[^"']*\/)?([^"'/]+)["'][^)]*?\bSANS\s*=\s*(["'])(.*?)\2/g;

/** What a page forbids in the exercise of this name: `{{ IDE('exo', SANS="max") }}`. */
export function forbiddenBy(page: string, stem: string): string | undefined {
  const name = stem.replace(/_corr$/, '');
  return [...page.matchAll(IDE)].find((call) => call[1] === name && call[3].trim())?.[3];
}
