import type { Text } from '@nsi/core';

/** What one pupil handed in, decoded to Python source. */
export interface Copy {
  readonly name: string;
  /** Source by relative path. A notebook is one `.py` file made of its code cells. */
  readonly files: Readonly<Record<string, string>>;
  /** The number that ties a Moodle copy to its row of the worksheet. */
  readonly moodleId?: string;
  /** Why there is nothing to grade (a PDF, an empty or damaged file). */
  readonly problem?: Text;
  /** What the reader wants the teacher to know, such as a file that it left out. */
  readonly notes?: readonly Text[];
  /** Set when the reader doubts that it has the whole copy. */
  readonly review?: boolean;
}
