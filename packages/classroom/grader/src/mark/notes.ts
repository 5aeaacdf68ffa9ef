// What the teacher should know of a copy, whoever marked it.
import type { Program } from '@nsi/sandbox';
import { lastingDoubts } from './doubts';
import { aside, doubt, said, type Note, type Remark, type TaskVerdict } from './verdict';

const MAX_SYNTAX_NOTES = 5;

export function taskNotes(verdict: TaskVerdict, program: Program): Note[] {
  const { task, found, doubts = [], notes = [] } = verdict;
  const isWritten = found?.stub === false;
  const remarks: Remark[] = [];
  const lookalike = program.lookalikes.find(({ wanted }) => wanted === task.id);
  if (lookalike && verdict.status === 'missing') remarks.push({ kind: 'lookalike', ...lookalike });
  if (found?.ambiguous) remarks.push({ kind: 'ambiguous', file: found.file, line: found.line });
  if (isWritten && found.nested) remarks.push({ kind: 'nested' });
  remarks.push(...doubts.map(said));
  if (verdict.status === 'failed') remarks.push(...lastingDoubts(verdict, program));
  const isOther = notes.some(({ remark }) => remark.kind === 'otherFunction');
  const isRenamed = isWritten && !isOther && found.name !== task.id.split('.').at(-1);
  return [
    ...(isRenamed ? [aside({ kind: 'renamed', name: found.name }, task.id)] : []),
    ...remarks.map((remark) => doubt(remark, task.id)),
    ...notes,
  ];
}

/** `wanted` is the functions that were looked for: none, if the whole program is marked. */
export function programNotes(
  program: Program,
  verdicts: readonly TaskVerdict[],
  wanted: readonly string[],
): Note[] {
  const { syntaxErrors, absentModules } = program;
  const functions = new Map([...program.functions].filter(([id]) => wanted.includes(id)));
  const some = (status: string): boolean => verdicts.some((verdict) => verdict.status === status);
  const notes = program.newerSyntax.map((place) => aside({ kind: 'newerSyntax', ...place }));
  if (wanted.length === 0) return notes;
  const isEmpty = functions.size === 0 && !some('passed') && !some('failed');
  if (isEmpty) notes.push(doubt({ kind: 'nothingFound' }));
  if (program.partial) notes.push(doubt({ kind: 'partial' }));
  if (absentModules.length > 0) {
    const isDoubt = some('failed') || some('missing');
    notes.push({ remark: { kind: 'absentModules', names: absentModules }, isDoubt });
  }
  const graded = [...functions.values()].map(({ name }) => name);
  const strays = syntaxErrors.filter((error) => !graded.includes(error.function ?? ''));
  for (const { function: name, ...error } of strays.slice(0, MAX_SYNTAX_NOTES)) {
    // Outside any function, it may have cut one short or hidden one.
    const isDoubt = !name && (some('failed') || functions.size < verdicts.length);
    notes.push({ remark: { kind: 'syntax', ...error }, isDoubt });
  }
  return notes;
}
