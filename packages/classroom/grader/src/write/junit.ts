import type { Report, TaskReport } from '../report';
import { feedbackOf, markText, teachersWords, verdictOf } from './feedback';
import { markup, type Markup } from './markup';
import { oneLine } from '../plain-text';
import { rosterOf, type Pupil } from './roster';
import { WORDS, type Words } from './words';

/** One suite for each copy and one case for each task. A copy with no mark is one error. */
export function toJunit(report: Report): string {
  const pupils = rosterOf(report);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${report.exercise}" ${counts(pupils)}>
${pupils.map((pupil) => suite(pupil, WORDS[report.locale]))}</testsuites>
`.source;
}

function counts(pupils: readonly Pupil[]): Markup {
  const tasks = pupils.flatMap((pupil) => pupil.tasks);
  const failures = tasks.filter(({ status }) => status !== 'passed').length;
  const errors = pupils.filter(({ tasks }) => tasks.length === 0).length;
  return markup`tests="${tasks.length + errors}" failures="${failures}" errors="${errors}"`;
}

function suite(pupil: Pupil, words: Words): Markup {
  const { label, mark, outOf, review, tasks, autoMark } = pupil;
  const notes = [
    ...teachersWords(pupil, words),
    ...(review && mark !== null ? [words.provisional] : []),
    ...pupil.notes,
  ];
  const error = markup`    <testcase classname="${label}" name="copy">
      <error message="${oneLine(pupil.notes.join(' ')) || markText(pupil, words)}"/>
    </testcase>\n`;
  return markup`  <testsuite name="${label}" ${counts([pupil])}>
    <properties>
      <property name="mark" value="${mark ?? ''}"/>
      <property name="outOf" value="${outOf}"/>
      <property name="review" value="${String(review)}"/>
${autoMark !== undefined && markup`      <property name="autoMark" value="${autoMark ?? ''}"/>\n`}    </properties>
${tasks.length === 0 ? error : tasks.map((task) => testCase(label, task, words))}${
    notes.length > 0 && markup`    <system-out>${notes.join('\n')}</system-out>\n`
  }  </testsuite>\n`;
}

function testCase(label: string, task: TaskReport, words: Words): Markup {
  const start = markup`    <testcase classname="${label}" name="${task.id}"`;
  if (task.status === 'passed') return markup`${start}/>\n`;
  return markup`${start}>
      <failure type="${task.reason ?? task.status}" message="${verdictOf(task, words)}">${feedbackOf(task, words)}</failure>
    </testcase>\n`;
}
