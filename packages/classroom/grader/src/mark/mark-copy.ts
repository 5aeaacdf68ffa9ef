import type { Copy } from '../copy';
import { withoutSelfTest } from '../read/pasted-test';
import { alternativesFor, merged, type Alternative } from './alternatives';
import { withWaiting } from './findings';
import { programNotes, taskNotes } from './notes';
import { Examiner, type Assessment, type Scheme } from './examiner';
import { aside, doubt, said, type CopyVerdict, type Remark, type TaskVerdict } from './verdict';

const MAX_CHARACTERS = 1_000_000;
const MAX_ALTERNATIVES = 60;

export async function markCopy(
  given: Copy,
  scheme: Scheme,
  signal: AbortSignal,
): Promise<CopyVerdict> {
  const copy = { ...given, files: withoutSelfTest(given.files) };
  const problem = copy.problem ? said(copy.problem) : problemWith(copy.files);
  const { tasks, notes } = problem
    ? { tasks: undefined, notes: [doubt(problem)] }
    : await decide(new Examiner(copy, scheme, signal));
  const readers = (copy.notes ?? []).map((text) => (copy.review ? doubt : aside)(said(text)));
  return { copy, tasks, notes: [...notes, ...readers] };
}

function problemWith(files: Copy['files']): Remark | undefined {
  const sources = Object.values(files);
  if (sources.every((source) => source.trim() === '')) return { kind: 'noSource' };
  const length = sources.reduce((sum, source) => sum + source.length, 0);
  return length > MAX_CHARACTERS ? { kind: 'tooLong', limit: MAX_CHARACTERS } : undefined;
}

async function decide(examiner: Examiner): Promise<Omit<CopyVerdict, 'copy'>> {
  const first = await examiner.first();
  const best = 'problem' in first ? first : await tryAlternatives(examiner, first);
  // Its verdicts may be forged, and anything that it printed or returned may be the solution.
  if (examiner.prying) return { notes: [doubt({ kind: 'prying', ...examiner.prying })] };
  if ('problem' in best) return { notes: [doubt(best.problem), ...best.notes] };
  const { program, verdicts, notes } = best;
  return {
    tasks: examiner.scheme.waiting ? withWaiting(verdicts, program) : verdicts,
    notes: [
      ...verdicts.flatMap((verdict) => taskNotes(verdict, program)),
      ...notes,
      ...programNotes(program, verdicts, examiner.functions),
      ...('crash' in first && first.crash ? [aside({ kind: 'crash', error: first.crash })] : []),
    ],
  };
}

/** A failure is the pupil's only if it holds under each reasonable choice of what was made up. */
async function tryAlternatives(examiner: Examiner, first: Assessment): Promise<Assessment> {
  let best = first;
  const tried = new Set<string>();
  const keyOf = ({ choices }: Alternative): string => JSON.stringify(choices);
  while (tried.size < MAX_ALTERNATIVES && !examiner.prying) {
    const open = best.verdicts
      .flatMap((verdict) => alternativesFor(verdict, best, examiner.scheme.exercise))
      .filter((alternative) => !tried.has(keyOf(alternative)));
    if (open.length === 0) break;
    const same = open.filter((alternative) => keyOf(alternative) === keyOf(open[0]));
    tried.add(keyOf(open[0]));
    const tasks = [...new Set(same.map(({ task }) => task))];
    const next = await examiner.again(merged(best.choices, open[0].choices), tasks);
    // Any function passes a task that has no case.
    const isTried = next?.verdicts.some(
      ({ task, mistake }) => tasks.includes(task) && mistake?.id !== 'untried',
    );
    if (next && isTried) best = combined(best, next, same);
  }
  return best;
}

/** What has passed stays passed. The rest is now read in the new way, with the reason why. */
function combined(
  best: Assessment,
  next: Assessment,
  alternatives: readonly Alternative[],
): Assessment {
  const verdicts = next.verdicts.map((verdict, index): TaskVerdict => {
    if (best.verdicts[index].status === 'passed') return best.verdicts[index];
    const why = alternatives.find(({ task }) => task === verdict.task)?.note;
    if (!why || verdict.status !== 'passed') return verdict;
    return { ...verdict, notes: [why, ...(verdict.notes ?? [])] };
  });
  return { ...next, verdicts };
}
