import { fromCapytale } from './capytale';
import { byName, isFolder, withoutExtension, type Entry, type Submission } from './entry';
import { parseMoodleName } from './moodle';

/** The copies of a class, once the folders that wrap it are entered. */
export function splitClass(entries: Entry[], folder: string): Promise<Submission[]> {
  const [first] = entries;
  if (entries.length === 1 && isFolder(first) && !parseMoodleName(first.name)) {
    return splitClass(first.entries, folder);
  }
  return splitFiles(entries.toSorted(byName).map((entry) => submissionOf(entry, folder)));
}

/** The copies that entries lying side by side make. */
export async function splitFiles(submissions: readonly Submission[]): Promise<Submission[]> {
  return byPupil(await fromCapytale(submissions));
}

export function submissionOf(entry: Entry, folder: string): Submission {
  const origin = folder + entry.name;
  const moodle = parseMoodleName(entry.name);
  if (!moodle) {
    const name = isFolder(entry) ? entry.name : withoutExtension(entry.name);
    return { name, origin, entries: [entry] };
  }
  const { pupil, id, owner, rest } = moodle;
  const own = isFolder(entry) && !rest ? entry.entries : [{ ...entry, name: rest || entry.name }];
  // The page's name depends on Moodle's language.
  const entries = own.map((one) =>
    moodle.isOnlineText && /\.html?$/i.test(one.name) ? { ...one, isOnlineText: true } : one,
  );
  return { name: pupil, moodleId: id, owner, origin, entries };
}

/** Moodle may give one pupil several entries: flat files, or a folder for each kind of answer. */
function byPupil(submissions: readonly Submission[]): Submission[] {
  const pupils = new Map<unknown, Submission>();
  for (const submission of submissions) {
    const key = submission.owner ?? submission;
    const earlier = pupils.get(key);
    if (earlier) earlier.entries.push(...submission.entries);
    else pupils.set(key, { ...submission, entries: [...submission.entries] });
  }
  return [...pupils.values()];
}
