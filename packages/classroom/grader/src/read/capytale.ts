// Capytale's export has, side by side, the teacher's attached files, a `nom_prenom` file or folder
// for each pupil, and a report that lists the pupils. Only the report tells the first two apart.
import { causes } from './causes';
import { isFolder, unreadable, type Entry, type Submission } from './entry';
import { LIMITS } from './limits';
import { sameName } from './names';
import { decodeText } from './text';

/** It takes a number when an attached file has its name. */
const REPORT = /^rapport(\(\d+\))?\.txt$/i;
/** `3/24 Léa Martin (1G2) : rendu`. A copy that failed to load has no name. */
const LINE = /^\d+\/\d+ (?:(.+?) \(.*\) : )?.*$/gm;
const FAILED = ' (erreur)';
const HOMONYM = /\(\d+\)$/;

interface Listed {
  readonly name?: string;
  readonly line: string;
}

/** The pupils' copies among the entries of a class, each with the teacher's attached files. */
export async function fromCapytale(all: readonly Submission[]): Promise<Submission[]> {
  const reports = all.filter(({ owner, entries }) => !owner && REPORT.test(entries[0].name));
  const lists = await Promise.all(reports.map(({ entries }) => listedIn(entries[0])));
  const listed = lists.flat();
  if (!listed.some(({ name }) => name)) return all.filter((one) => !reports.includes(one));

  const rest = all.filter((one) => !lists[reports.indexOf(one)]?.length);
  const isListed = (one: Submission): boolean =>
    listed.some(({ name = '' }) => sameName(one.name.replace(HOMONYM, ''), name));
  const others = rest.filter((one) => !isListed(one));
  const failed = listed.filter(({ line }) => line.endsWith(FAILED));
  // While a pupil is unaccounted for, whatever looks like a copy may be hers.
  const isComplete = rest.length - others.length >= listed.length - failed.length;
  const copies = rest.filter((one) => isListed(one) || (!isComplete && looksLikeCopy(one)));
  const attached = others.flatMap(({ entries }) => entries);
  const lost = failed
    .map(({ name, line }) => name ?? line.split(' ')[0])
    .filter((name) => !copies.some((copy) => sameName(copy.name, name)))
    .map((name) => ({ name, origin: name, entries: [unreadable(name, causes.notExported())] }));
  return [...copies.map((copy) => ({ ...copy, attached })), ...lost];
}

function looksLikeCopy({ entries }: Submission): boolean {
  return entries.some((entry) => isFolder(entry) || /\.(py|ipynb)$/i.test(entry.name));
}

async function listedIn(report: Entry): Promise<Listed[]> {
  if (isFolder(report) || report.size > LIMITS.source) return [];
  const text = await report.read().then(decodeText, () => '');
  return [...text.matchAll(LINE)].map((match) => ({ name: match.at(1), line: match[0] }));
}
