import { byName, isFolder, withoutExtension, type Entry } from './entry';
import { parseMoodleName } from './moodle';

/** One pupil's entries, not yet read. */
export interface Submission {
  readonly name: string;
  readonly moodleId?: string;
  /** Where it was found, to tell homonyms apart. */
  readonly origin: string;
  readonly entries: Entry[];
}

/** What Capytale adds to its export. */
const EXPORT_REPORT = 'rapport.txt';

/** The copies of a class, once the folders that wrap it are entered. */
export function splitClass(entries: Entry[], folder: string): Submission[] {
  const [first] = entries;
  if (entries.length === 1 && isFolder(first) && !parseMoodleName(first.name)) {
    return splitClass(first.entries, folder);
  }
  const handedIn = entries.filter(({ name }) => name.toLowerCase() !== EXPORT_REPORT);
  return byPupil(handedIn.toSorted(byName).map((entry) => submissionOf(entry, folder)));
}

export function submissionOf(entry: Entry, folder: string): Submission {
  const origin = folder + entry.name;
  const moodle = parseMoodleName(entry.name);
  if (!moodle) {
    const name = isFolder(entry) ? entry.name : withoutExtension(entry.name);
    return { name, origin, entries: [entry] };
  }
  const entries =
    isFolder(entry) && !moodle.rest
      ? entry.entries
      : [{ ...entry, name: moodle.rest || entry.name }];
  return { name: moodle.pupil, moodleId: moodle.id, origin, entries };
}

/** Moodle may give one pupil several entries: flat files, or a folder for each kind of answer. */
export function byPupil(submissions: readonly Submission[]): Submission[] {
  const pupils = new Map<unknown, Submission>();
  for (const submission of submissions) {
    const key = submission.moodleId ?? submission;
    const earlier = pupils.get(key);
    if (earlier) earlier.entries.push(...submission.entries);
    else pupils.set(key, { ...submission, entries: [...submission.entries] });
  }
  return [...pupils.values()];
}
