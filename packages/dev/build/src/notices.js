// What a bundle holds of others' work, with the notices that their licences require.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';

/** For packages that ship no licence file. By version, since what they hold changes. */
const SUPPLIED = join(import.meta.dirname, '../notices');
/** A package's own folder: those inside it may have a manifest, as Preact's do, but no licence. */
const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * The notice of each installed package that one of these files belongs to, in order of name.
 * @param {Iterable<string>} files
 * @returns {Promise<string[]>}
 */
export async function noticesOf(files) {
  const installed = [...files].flatMap((file) => {
    const folder = PACKAGE.exec(relative(SUPPLIED, file).replaceAll('\\', '/'))?.[0];
    return folder === undefined ? [] : resolve(SUPPLIED, folder, 'package.json');
  });
  if (installed.length === 0) return [];
  const { default: license } = await import('rollup-plugin-license');
  /** @type {string[]} */
  const notices = [];
  // A Rollup plugin, which needs of Rollup only the list of a chunk's modules.
  /** @type {unknown} */
  const plugin = license({
    thirdParty: {
      multipleVersions: true,
      includePrivate: true,
      output: (packages) => notices.push(...packages.map(noticeOf)),
    },
  });
  const modules = Object.fromEntries(installed.map((file) => [file, { renderedLength: 1 }]));
  const hooks = /** @type {Hooks} */ (plugin);
  hooks.renderChunk('', { modules });
  hooks.generateBundle();
  return notices.sort();
}

/** @typedef {{ renderChunk(code: string, chunk: object): void, generateBundle(): void }} Hooks */

/**
 * @param {import('rollup-plugin-license').Dependency} dependency
 * @returns {string}
 */
function noticeOf({ name, version, license, licenseText, noticeText }) {
  const supplied = join(SUPPLIED, `${name}@${version}.txt`);
  const text = existsSync(supplied) ? readFileSync(supplied, 'utf8') : licenseText;
  if (!text?.trim()) {
    const message = `${name} is bundled but has no licence file: write its notice in ${supplied}`;
    throw Object.assign(new Error(message), { code: 'no-notice', package: name });
  }
  const parts = [`${name} ${version} (${license})`, text, noticeText];
  return parts
    .flatMap((part) => part?.trimEnd() ?? [])
    .join('\n\n')
    .replaceAll('\r', '');
}

/**
 * As comments to start a script with, so that they go wherever it goes. Pages read them back.
 * @param {readonly string[]} notices
 * @returns {string}
 */
export function asComments(notices) {
  const harmless = notices.map((text) => text.replace(/\*(?=\/)|<(?=\/|!--)/g, '$& '));
  return harmless.map((text) => `/*! Licence: ${text}\n*/\n`).join('');
}
