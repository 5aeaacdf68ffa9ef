// Why a file cannot be read, as the end of a sentence that names it.
import { GameError, isGameError, type Text } from '@nsi/core';
import { LIMITS, MEGABYTE } from './limits';

const cause = (fr: string, en: string): GameError => new GameError('bad-file', { fr, en });

export const causes = {
  tooBig: (bytes: number) =>
    cause(`il dépasse ${bytes / MEGABYTE} Mo`, `it is over ${bytes / MEGABYTE} MB`),
  tooMany: (count: number) =>
    cause(`il contient plus de ${count} fichiers`, `it holds over ${count} files`),
  tooManyCopies: () =>
    cause(`il y a plus de ${LIMITS.copies} copies`, `there are over ${LIMITS.copies} copies`),
  tooDeep: (depth: number) =>
    cause(`l’imbrication dépasse ${depth} niveaux`, `nesting goes over ${depth} levels`),
  damagedZip: () => cause('l’archive est endommagée', 'the archive is damaged'),
  encrypted: () => cause('il est protégé par un mot de passe', 'it is protected by a password'),
  compression: () =>
    cause('sa méthode de compression n’est pas prise en charge', 'its compression is unsupported'),
  otherArchive: () => cause('seules les archives zip sont lues', 'only zip archives can be opened'),
  damagedNotebook: () => cause('le notebook est endommagé', 'the notebook is damaged'),
  notText: () => cause('ce n’est pas un fichier texte', 'it is not a plain text file'),
  special: () => cause('c’est un lien ou un fichier spécial', 'it is a link or a special file'),
  noCopy: () => cause('aucune copie ne s’y trouve', 'it holds no copy'),
  tooMuchData: () =>
    cause(
      `les données de la copie dépassent ${LIMITS.copyData / MEGABYTE} Mo ou ${LIMITS.copyFiles} fichiers`,
      `the copy’s data is over ${LIMITS.copyData / MEGABYTE} MB or ${LIMITS.copyFiles} files`,
    ),
  notExported: () => cause('Capytale n’a pas pu l’exporter', 'Capytale could not export it'),
  gone: () => cause('il a été déplacé ou modifié', 'it has been moved or changed'),
  wholeClass: () =>
    cause(
      'il contient les copies de toute une classe, à corriger à part',
      'it holds the copies of a whole class, to be graded on its own',
    ),
};

const ABSENT = { fr: 'il n’existe pas', en: 'it does not exist' };
const DENIED = { fr: 'l’accès est refusé', en: 'access is denied' };
const SYSTEM: Partial<Record<string, Text>> = {
  ENOENT: ABSENT,
  ENOTDIR: ABSENT,
  EACCES: DENIED,
  EPERM: DENIED,
};

/** "Cannot read "a.zip": the archive is damaged." Rethrows what is no fault of the file. */
export function cannotRead(path: string, error: unknown): Text {
  const { code, syscall } = Object(error) as { code?: string; syscall?: string };
  if (!isGameError(error) && !syscall) throw error;
  const { fr, en } = isGameError(error)
    ? error.text
    : (SYSTEM[String(code)] ?? { fr: String(code), en: String(code) });
  return { fr: `Impossible de lire « ${path} » : ${fr}.`, en: `Cannot read "${path}": ${en}.` };
}
