import type { Text } from '@nsi/core';
import { Sandbox } from '@nsi/sandbox';
import type { Exercise, Fault } from '../exercise';
import { grade, type GradeOptions } from '../grade';
import type { CopyReport, TaskReport } from '../report';
import { feedbackOf } from '../write/feedback';
import { WORDS } from '../write/words';
import { LABELS, PROBLEMS } from './check-messages';
import { outlineOf, type Outline } from './outline';
import { selfTestOf } from './self-test';
import { starterOf } from './starter';
import { withSelfTest, type SelfTest } from './try-self-test';

/** One program tried on an exercise. It went as it should if it has no `problems`. */
export interface Check {
  readonly kind: 'solution' | 'fault' | 'starter' | 'nonsense';
  readonly name: string;
  readonly problems: readonly string[];
  /** Where the self-test is less sure than the grader. */
  readonly notes: readonly string[];
}

export interface CheckOptions extends Pick<GradeOptions, 'locale' | 'seed' | 'jobs' | 'signal'> {
  /** Called with each check, in order, as soon as it is done. */
  readonly onCheck?: (check: Check) => void;
}

interface Specimen {
  readonly kind: Check['kind'];
  readonly name: Text;
  readonly source: string;
  readonly fault?: Fault;
}

/** Answers that no function should get away with, and that no judge should choke on. */
const NONSENSE = ['None', "'?'", '[[-7], None]'];

/**
 * Marks an exercise's solutions, its planted faults, its starter and some nonsense, and runs its
 * self-test on them. Rejects with `bad-exercise` if the exercise's own code throws.
 */
export async function checkExercise(
  exercise: Exercise,
  options: CheckOptions = {},
): Promise<Check[]> {
  const { locale, seed, jobs, signal, onCheck } = options;
  const outline = await outlineOf(exercise, { locale });
  const specimens = specimensOf(outline);
  const test = await selfTestOf(outline);
  const copies = specimens.map(({ source }) => ({ name: '', files: { 'copie.py': source } }));
  const report = await grade(exercise, copies, { locale, seed, jobs, signal });

  const functions = exercise.tasks.map(({ id }) => id);
  const right = await Sandbox.open({ 'copie.py': specimens[0].source }, { functions, signal });
  const words = (texts: readonly Text[]): string[] => texts.map((text) => text[outline.locale]);
  return withSelfTest(test, signal, async (selfTest) => {
    const checks: Check[] = [];
    for (const [index, specimen] of specimens.entries()) {
      const copy = report.copies[index];
      const problems = markProblems(specimen, copy, outline);
      const isSound = problems.length === 0 && !checks.at(0)?.problems.length;
      if (isSound && specimen.fault) problems.push(...(await unfairAssertions(copy, right)));
      const [gaps, notes] = isSound ? await selfTestGaps(specimen, copy, selfTest) : [[], []];
      const { kind, name } = specimen;
      const check = { kind, name: name[outline.locale], problems: words([...problems, ...gaps]) };
      checks.push({ ...check, notes: words(notes) });
      onCheck?.(checks[index]);
    }
    return checks;
  }).finally(() => right.close());
}

function specimensOf(outline: Outline): Specimen[] {
  const { exercise, solutions, parts } = outline;
  const starter = starterOf(outline);
  const rights = solutions.length > 0 ? solutions : [starter];
  const always = (answer: string): string =>
    parts.map(({ task }) => `def ${task.id}(*arguments):\n    return ${answer}\n`).join('');
  return [
    ...rights.map((source, index): Specimen => {
      return { kind: 'solution', name: LABELS.solution(index + 1), source };
    }),
    ...(exercise.faults ?? []).map((fault, index): Specimen => {
      const source = `${rights[0]}\n${fault.source}`;
      return { kind: 'fault', name: LABELS.fault(index + 1, fault), source, fault };
    }),
    { kind: 'starter', name: LABELS.starter, source: starter },
    ...NONSENSE.map((answer): Specimen => {
      return { kind: 'nonsense', name: LABELS.nonsense(answer), source: always(answer) };
    }),
  ];
}

function markProblems({ kind, fault }: Specimen, copy: CopyReport, outline: Outline): Text[] {
  if (copy.mark === null) return [PROBLEMS.review(copy.notes)];
  const problems = copy.tasks.flatMap((task): Text[] => {
    const { id, status, mistake } = task;
    if (kind === 'starter') return status === 'missing' ? [] : [PROBLEMS.notMissing(id)];
    if (kind === 'nonsense') return status === 'passed' ? [PROBLEMS.accepted(id)] : [];
    if (id !== fault?.task) return status === 'passed' ? [] : [refusal(task, outline)];
    if (status === 'passed') return [PROBLEMS.uncaught(id)];
    const isNamed = fault.mistake === undefined || fault.mistake === mistake?.id;
    return isNamed ? [] : [PROBLEMS.misnamed(id, fault.mistake, mistake?.id)];
  });
  const isDoubted = kind === 'solution' && copy.review && problems.length === 0;
  return isDoubted ? [PROBLEMS.review(copy.notes)] : problems;
}

function refusal(task: TaskReport, { locale }: Outline): Text {
  if (task.status === 'missing') return PROBLEMS.noSolution(task.id);
  return PROBLEMS.refused(task.id, feedbackOf(task, WORDS[locale]));
}

/** The `assert` that a pupil is given must pass once her function is right. */
async function unfairAssertions({ tasks }: CopyReport, right: Sandbox): Promise<Text[]> {
  const problems: Text[] = [];
  for (const { id: name, counterexample } of tasks) {
    const source = counterexample?.assertion;
    const outcome = source === undefined ? undefined : await right.call({ name, source });
    if (outcome?.error) problems.push(PROBLEMS.unfairAssertion(name, source ?? ''));
  }
  return problems;
}

/** To refuse what the grader accepts is a problem. To know less than it does is worth a note. */
async function selfTestGaps(
  { kind, source }: Specimen,
  { tasks }: CopyReport,
  selfTest: SelfTest,
): Promise<[problems: Text[], notes: Text[]]> {
  if (kind === 'nonsense') return [[], []];
  const said = await selfTest(source);
  if (typeof said === 'string') return [[PROBLEMS.selfTestStops(said)], []];
  const gaps = tasks.filter(
    ({ id, status }) => ![status, 'waiting'].includes(String(said.get(id))),
  );
  const isUnfair = ({ id }: TaskReport): boolean => said.get(id) === 'failed';
  return [
    gaps.filter(isUnfair).map(({ id }) => PROBLEMS.selfTestRefuses(id)),
    gaps.filter((task) => !isUnfair(task)).map(({ id }) => PROBLEMS.selfTestKnowsLess(id)),
  ];
}
