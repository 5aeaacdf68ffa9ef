// What was understood of a teacher's file, and how far its checks can be trusted.
import type { Text } from '@nsi/core';
import type { Sandbox } from '@nsi/sandbox';
import type { Check, CheckOptions } from '../../exercise/marker';
import { text } from '../../wording';
import { printable } from '../../plain-text';
import { lineOf, textOf, type Place } from './problems';
import type { Remark } from './remarks';
import { ask, rehearse, tryMutant, withoutCopy, type PythonOptions } from './pipe';
import type { Mutant } from './outcomes';
import type { Judge, Understanding, PythonTask } from './understanding';

const MAX_LINES = 8;
const JUDGES: Record<Judge, Text> = {
  examples: text('exemples publics', 'public examples'),
  asserts: text('assert', 'asserts'),
  calls: text('comparaison avec le corrigé', 'compared with the solution'),
};

interface Trial {
  readonly cases?: number;
  readonly mutants?: number;
  readonly problems: Remark[];
  readonly survivors: Remark[];
}

/** A `Check` for each task, then one for the file. Warnings are their `notes`. */
export async function checkPython(
  python: Understanding,
  options: CheckOptions & PythonOptions,
): Promise<Check[]> {
  const { locale = 'fr', seed = 0 } = options;
  const place: Place = { main: python.plan.main, sheets: python.sheets };
  const words = (remarks: readonly Remark[]): string[] => [
    ...new Set(remarks.map((remark) => printable(textOf(place, remark)[locale]))),
  ];
  const about = (remarks: readonly Remark[], id?: string): Remark[] =>
    remarks.filter(({ tasks }) => tasks?.at(0) === id);
  const checks = await withoutCopy(python.source?.data, options, async (sandbox) => {
    const all: Check[] = [];
    for (const task of python.tasks) {
      const problems = python.problems.filter(({ tasks }) => tasks?.includes(task.id));
      const trial =
        problems.length > 0 || task.byHand
          ? { problems, survivors: [] }
          : await tryTask(sandbox, python, task.id, seed);
      all.push({
        kind: 'solution',
        name: printable(summaryOf(python, task, trial, place, locale)),
        problems: words(trial.problems),
        notes: words([...about(python.warnings, task.id), ...trial.survivors]),
        ...(trial.survivors.some((one) => 'answer' in one) && { isWeak: true }),
      });
    }
    return all;
  });
  const name = printable(givenOf(python, locale));
  const passed = python.warnings.filter(({ kind }) => kind === 'subjectPasses');
  const [problems, notes] = [[...about(python.problems), ...passed], about(python.warnings)].map(
    words,
  );
  return [...checks, { kind: 'starter', name, problems, notes }];
}

async function tryTask(
  sandbox: Sandbox,
  python: Understanding,
  task: string,
  seed: number | string,
): Promise<Trial> {
  const { plan } = python;
  const { failure, reference, cases, constants } = await rehearse(sandbox, plan, task, seed);
  if (failure)
    return { problems: [{ kind: 'ownFailure', line: failure.line, failure }], survivors: [] };
  const mutants = [
    ...constants,
    ...(await ask<Mutant[]>(sandbox, 'list_mutants', { plan, task }, () => [])),
  ];
  const survivors: Remark[] = [];
  for (const mutant of mutants) {
    const trial = { plan, task, seed, reference, mutant, isQuick: true };
    if ((await tryMutant(sandbox, trial)).isPassed) survivors.push({ ...mutant, kind: 'survivor' });
  }
  return { cases, mutants: mutants.length, problems: [], survivors };
}

function summaryOf(
  { plan, tasks }: Understanding,
  { id, points, stage, byHand, statement }: PythonTask,
  { cases, mutants = 0, survivors }: Trial,
  place: Place,
  locale: 'fr' | 'en',
): string {
  const say = (fr: string, en: string): string => text(fr, en)[locale];
  const isPlural = locale === 'fr' ? points >= 2 : points !== 1;
  const worth = `${points.toLocaleString(locale)} point${isPlural ? 's' : ''}`;
  const run = tasks.some((task) => task.stage !== stage) ? `, Run ${stage}` : '';
  const lines = [`${plan.aliases[id] ?? id} (${worth}${run})`];
  if (byHand)
    return [...lines, say('à noter à la main', 'to mark by hand'), ...read(statement, locale)].join(
      '\n',
    );
  const groups = new Map<string, number[]>();
  for (const { kind, judge, name, line } of plan.checks[id].map((rank) => plan.steps[rank])) {
    if (judge === null) continue;
    const label = kind === 'test' ? `${name}, ${JUDGES[judge][locale]}` : JUDGES[judge][locale];
    groups.set(label, [...(groups.get(label) ?? []), line]);
  }
  for (const [label, at] of groups) {
    const places = at.slice(0, MAX_LINES).map((line) => lineOf(place, line)[locale]);
    const listed = places.join(' ; ').replace(/ ; (ligne|line) /g, ', ');
    lines.push(`${label}${say(' :', ':')} ${listed}${at.length > MAX_LINES ? '…' : ''}`);
  }
  if (cases !== undefined) {
    const caught = mutants - survivors.length;
    const refused = say(
      ` ; variantes fautives refusées : ${caught} sur ${mutants}`,
      `; wrong variants refused: ${caught} of ${mutants}`,
    );
    lines.push(`${say('cas essayés :', 'cases tried:')} ${cases}${mutants > 0 ? refused : ''}`);
  }
  return [...lines, ...read(statement, locale)].join('\n');
}

/** A docstring may hold the answer, so she is shown it. */
function read(statement: string, locale: 'fr' | 'en'): string[] {
  const lines = statement.split('\n').map((line) => `│ ${line}`.trimEnd());
  return statement ? [text('les élèves liront :', 'pupils will read:')[locale], ...lines] : [];
}

function givenOf(python: Understanding, locale: 'fr' | 'en'): string {
  const { plan, attached, title, statement, starter } = python;
  const line = (label: Text, names: readonly string[]): string[] =>
    names.length > 0 ? [`${label[locale]} ${names.join(', ')}`] : [];
  return [
    (starter === undefined
      ? text(
          'Les élèves reçoivent l’énoncé, les exemples et les fonctions à compléter',
          'Pupils get the statement, the examples and the functions to complete',
        )
      : text('Les élèves reçoivent le sujet tel quel', 'Pupils get the subject as it is'))[locale],
    ...line(text('code fourni :', 'given code:'), plan.given),
    ...line(text('fichiers joints :', 'attached files:'), Object.keys(attached)),
    ...read(`${title}\n${statement}`.trim(), locale),
  ].join('\n');
}
