import type { Text } from '@nsi/core';
import { Sandbox } from '@nsi/sandbox';
import type { Exercise } from '../../exercise/exercise';
import { grade } from '../../grade';
import type { CopyReport, TaskReport } from '../../report';
import { feedbackOf } from '../feedback';
import { printable } from '../../plain-text';
import { WORDS } from '../words';
import { PROBLEMS } from './check-messages';
import { assignmentOf, type Assignment } from './assignment';
import { grouped, planted, specimensOf, type Specimen } from './specimens';
import type { Check, CheckOptions } from '../../exercise/marker';

interface Findings {
  readonly problems: Text[];
  readonly notes: Text[];
}

interface Tools {
  readonly assignment: Assignment;
  readonly options: CheckOptions;
  /** The first solution: its source, and itself loaded. */
  readonly solution: string;
  readonly right: Sandbox;
}

/**
 * Marks an exercise's solutions, its planted faults, its starter and some nonsense.
 * Rejects with `bad-exercise` if the exercise's own code throws.
 */
export async function checkExercise(
  exercise: Exercise,
  options: CheckOptions = {},
): Promise<Check[]> {
  const audit = await exercise.marker?.audit?.(exercise.tasks, options);
  const checks = [...(audit?.checks ?? [])];
  if (checks.some(({ problems }) => problems.length > 0)) return checks;
  const solutions = exercise.solutions ?? audit?.solutions;
  return [...checks, ...(await trySpecimens({ ...exercise, solutions }, options))];
}

async function trySpecimens(exercise: Exercise, options: CheckOptions): Promise<Check[]> {
  const { locale, signal } = options;
  const assignment = await assignmentOf(exercise, { locale });
  const specimens = specimensOf(assignment);
  const solution = specimens[0].source;
  const functions = exercise.marker?.sandbox?.functions ?? exercise.tasks.map(({ id }) => id);
  const right = await Sandbox.open({ 'copie.py': solution }, { functions, signal });
  const found = await examine(grouped(specimens, right.program), {
    assignment,
    options,
    solution,
    right,
  }).finally(() => right.close());

  const words = (texts: Text[] = []): string[] => texts.map((t) => printable(t[assignment.locale]));
  return specimens.map((specimen) => ({
    kind: specimen.kind,
    name: words([specimen.name])[0],
    problems: words(found.get(specimen)?.problems),
    notes: words(found.get(specimen)?.notes),
  }));
}

/** A group of faults about which there is anything to say is tried again, a fault at a time. */
async function examine(groups: Specimen[][], tools: Tools): Promise<Map<Specimen, Findings>> {
  const { assignment, options, solution } = tools;
  const copies = groups.map((group) => {
    const own = group.map(({ source }) => source).join('\n');
    return { name: '', files: { 'copie.py': group[0].fault ? planted(solution, own) : own } };
  });
  const report = await grade(assignment.exercise, copies, options);
  const found = new Map<Specimen, Findings>();
  const again: Specimen[][] = [];
  for (const [index, group] of groups.entries()) {
    const copy = report.copies[index];
    const findings: Findings = { problems: markProblems(group, copy, assignment), notes: [] };
    if (findings.problems.length === 0 && group[0].kind !== 'nonsense') {
      await tryAssertions(copy, tools, findings);
    }
    if (group.length === 1) found.set(group[0], findings);
    else if ([...findings.problems, ...findings.notes].length > 0) again.push(group);
  }
  const alone = again.flat().map((specimen) => [specimen]);
  return alone.length > 0 ? new Map([...found, ...(await examine(alone, tools))]) : found;
}

function markProblems(
  group: readonly Specimen[],
  copy: CopyReport,
  assignment: Assignment,
): Text[] {
  const [{ kind }] = group;
  const isAutomatic = assignment.exercise.tasks.some(({ byHand }) => !byHand);
  if (kind === 'starter' && group[0].source.trim() === '') return [];
  if (copy.tasks.length === 0 && isAutomatic) return [PROBLEMS.review(copy.notes)];
  const problems = copy.tasks.flatMap((task): Text[] => {
    const { id, status, mistake } = task;
    const fault = group.find((specimen) => specimen.fault?.task === id)?.fault;
    if (kind === 'starter' && assignment.exercise.starter !== undefined) {
      return status === 'passed' ? [PROBLEMS.alreadyDone(id)] : [];
    }
    if (kind === 'starter') return status === 'missing' ? [] : [PROBLEMS.notMissing(id)];
    if (kind === 'nonsense') return status === 'passed' ? [PROBLEMS.accepted(id)] : [];
    if (!fault) return status === 'passed' ? [] : [refusal(task, assignment)];
    if (status === 'passed') return [PROBLEMS.uncaught(id)];
    if (status === 'missing') return [PROBLEMS.emptyFault(id)];
    const isNamed = fault.mistake === undefined || fault.mistake === mistake?.id;
    return isNamed ? [] : [PROBLEMS.misnamed(id, fault.mistake, mistake?.id)];
  });
  const isDoubted = kind === 'solution' && copy.review && problems.length === 0;
  return isDoubted ? [PROBLEMS.review(copy.notes)] : problems;
}

function refusal(task: TaskReport, { locale }: Assignment): Text {
  if (task.status === 'missing') return PROBLEMS.noSolution(task.id);
  return PROBLEMS.refused(task.id, feedbackOf(task, WORDS[locale]));
}

/** Under a judge, the pupil's `assert` is the teacher's own: it must pass on a right function. */
async function tryAssertions(copy: CopyReport, tools: Tools, findings: Findings): Promise<void> {
  for (const { id: name, counterexample } of copy.tasks) {
    const isJudged = tools.assignment.exercise.tasks.some(
      (task) => task.id === name && 'judge' in task,
    );
    if (!counterexample || !isJudged) continue;
    const source = counterexample.assertion;
    if (source === undefined) findings.notes.push(PROBLEMS.noAssertion(name));
    else if ((await tools.right.call({ name, source })).error) {
      findings.problems.push(PROBLEMS.unfairAssertion(name, source));
    }
  }
}
