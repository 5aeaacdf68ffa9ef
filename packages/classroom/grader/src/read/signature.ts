// The pupil's page writes her name in a file's name, and on its last line, since it may be renamed.
import type { Copy } from '../copy';
import { namesAgree, plainName } from './names';

const SIGNATURE = /\n?^# nsi, (?:élève |pupil): (.{1,80})$\n?/gmu;

/** The source, and the line that says whose it is. */
export function signed(source: string, name: string, locale: 'fr' | 'en'): string {
  return `${unsigned(source)}\n# nsi, ${locale === 'fr' ? 'élève ' : 'pupil'}: ${name}\n`;
}

export function unsigned(source: string): string {
  return source.replace(SIGNATURE, (line, _, at: number) =>
    at > 0 && at + line.length < source.length ? '\n' : '',
  );
}

/** The names that these files bear. */
export function signersOf(files: Copy['files']): string[] {
  const lines = Object.values(files).flatMap((source) => [...source.matchAll(SIGNATURE)]);
  return [...new Set(lines.map(([, name]) => name.trim()))];
}

/** Whether a file is still called what the page called it: `Léa Martin - banque`. */
export function isNamedAfter(file: string, signer: string): boolean {
  return plainName(file.split(' - ')[0]) === plainName(signer);
}

/** A file that says two things keeps both, so that the book is sure of neither, and asks. */
export function signedName(file: string, signers: readonly string[]): string {
  return signers.reduce((name, signer) => {
    if (isNamedAfter(name, signer)) return signer;
    if (!namesAgree(name, signer)) return `${name} (${signer})`;
    return plainName(name).length < plainName(signer).length ? signer : name;
  }, file);
}
