// The zip is bundled on the teacher's machine, from her installed packages: so are its notices.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import python from 'pyodide?notices';

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;
const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** Python's notices, and those of the packages that esbuild's inputs belong to. */
export function licencesOf(inputs: readonly string[]): string {
  const found = inputs.map((input) => PACKAGE.exec(input)).filter((match) => match !== null);
  const packages = new Map(found.map(([, folder, name]) => [folder, name]));
  const notices = [...packages].map(([folder, name]) => {
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && NOTICE.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trimEnd());
    // One of her own packages may have none, which must not stop her export.
    return `/*! Licence: ${name}\n\n${texts.join('\n\n') || '(no licence file)'}\n*/\n`;
  });
  return [...notices.sort(), python].join('\n');
}
