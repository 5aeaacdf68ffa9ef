const SUBMISSION = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;

interface MoodleName {
  /** In a team assignment, the group's name and number. The default group has no number. */
  readonly pupil: string;
  readonly id?: string;
  /** The same for all that one pupil or group handed in. */
  readonly owner: string;
  readonly isOnlineText: boolean;
  /** The file's own name. A folder has none. */
  readonly rest: string;
}

/** Reads `Léa Martin_42_assignsubmission_file_jeu.py`. */
export function parseMoodleName(name: string): MoodleName | undefined {
  const match = SUBMISSION.exec(name);
  if (!match) return undefined;
  const [, who, id = '', kind, rest = ''] = match;
  // Moodle escapes a team's name as HTML, then takes the `&` out of the file's name.
  const pupil = who.replaceAll('amp;', '&').trim() || id || name;
  const isOnlineText = kind === 'onlinetext';
  return { pupil, ...(id && { id }), owner: `${pupil}/${id}`, isOnlineText, rest };
}
