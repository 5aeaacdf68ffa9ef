import type { Text } from '@nsi/core';

/** What one pupil handed in, decoded to Python source. */
export interface Copy {
  readonly name: string;
  /** Source by relative path. A notebook is one `.py` file made of its code cells. */
  readonly files: Readonly<Record<string, string>>;
  /**
   * What lies beside the program, in base64 by relative path: small data files, and what the
   * teacher attached to the activity. The program may open or import them; they are never marked.
   */
  readonly data?: Readonly<Record<string, string>>;
  /** The number in a Moodle copy's name: the participant's, or in a team assignment the group's. */
  readonly moodleId?: string;
  /** Why there is nothing to grade (a PDF, an empty or damaged file). */
  readonly problem?: Text;
  /** What the reader wants the teacher to know, such as a file that it left out. */
  readonly notes?: readonly Text[];
  /** Set when the reader doubts that it has the whole copy. */
  readonly review?: boolean;
}
