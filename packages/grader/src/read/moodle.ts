const SUBMISSION = /^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/s;

/** Reads `Léa Martin_42_assignsubmission_file_jeu.py`. A folder has no `rest`. */
export function parseMoodleName(
  name: string,
): { pupil: string; id: string; rest: string } | undefined {
  const [, pupil = '', id, rest = ''] = SUBMISSION.exec(name) ?? [];
  return id ? { pupil: pupil.trim() || id, id, rest } : undefined;
}
