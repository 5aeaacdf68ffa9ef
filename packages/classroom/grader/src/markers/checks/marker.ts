// Marks a copy by a teacher's own checks.
import { Sandbox, type SandboxOptions } from '@nsi/sandbox';
import type { Copy } from '../../copy';
import type { Finding, Marker, Marking } from '../../exercise/marker';
import { codeRenamer } from '../../exercise/rename';
import type { Task } from '../../exercise/task';
import { importsIn } from '../../python/syntax';
import { checkPython } from './check';
import { DOUBTS } from './doubts';
import { Examination } from './examination';
import { refusal, refuseFaults } from './problems';
import { loadingOf, rehearse, withoutCopy, type Engines } from './pipe';
import type { Rehearsal } from './outcomes';
import type { Understanding } from './understanding';

type Rehearsals = ReadonlyMap<string, Rehearsal>;

export function markerOf(understanding: Understanding, engines?: Engines): Marker {
  const { plan, tasks, source, attached } = understanding;
  const nameOf = (id: string): string => plan.aliases[id] ?? id;
  const own = (name: string): string => tasks.find(({ id }) => nameOf(id) === name)?.id ?? name;
  const data = { ...attached, ...source?.data };
  const known = new Map<number | string, Rehearsals>();
  // A class that is marked as a whole need have no `__init__` of its own.
  const wanted = Object.entries(plan.parts).flatMap(([part, task]) =>
    task && !plan.variables.includes(part) && (task === part || !part.endsWith('.__init__'))
      ? part
      : [],
  );
  const weighted = (all: readonly Task[]): Understanding => ({
    ...understanding,
    tasks: tasks.map((task) => ({
      ...task,
      points: all.find(({ id }) => id === nameOf(task.id))?.points ?? task.points,
    })),
  });
  const functions = [...plan.classes, ...wanted].map(nameOf);
  let sandbox: Marker['sandbox'];
  const solution = (): string => codeRenamer(plan.aliases, understanding.copy)(understanding.copy);
  /** What the solution comes to as a copy, by seed and task. */
  const ownStatuses = new Map<string, Finding['status']>();
  const marker: Marker = {
    // Working it out parses every check, which a mere list of exercises should not wait for.
    get sandbox() {
      return (sandbox ??= {
        functions,
        ...loadingOf(data, engines),
        reserved: reservedBy(understanding),
      });
    },
    uses: (task) => tasks.find(({ id }) => id === own(task.id))?.uses.map(nameOf) ?? [],
    vet: (due) => refuseFaults(understanding, due),
    renamed(names) {
      const pairs = tasks.map(({ id }) => [id, names[nameOf(id)]] as const);
      const aliases = Object.fromEntries(pairs.filter(([id, name]) => id !== name));
      return markerOf({ ...understanding, plan: { ...plan, aliases } }, engines);
    },
    publicPart: (all) => publicPartOf(weighted(all)),
    async audit(all, options) {
      if (!source) return { checks: [], solutions: [] };
      const checks = await checkPython(weighted(all), { ...options, engines });
      return { checks, solutions: [solution()] };
    },
    async prepare(session) {
      const { tasks: due, seed, signal } = session;
      const ids = due.map(({ id }) => own(id));
      refuseFaults(understanding, due);
      if (!source) return;
      const rehearsals =
        known.get(seed) ??
        (await withoutCopy(data, { engines, signal }, (sandbox) =>
          rehearseAll(sandbox, understanding, seed),
        ));
      known.set(seed, rehearsals);
      for (const failure of ids.flatMap((id) => rehearsals.get(id)?.failure ?? [])) {
        const place = { main: plan.main, sheets: understanding.sheets };
        throw refusal(place, { kind: 'ownFailure', line: failure.line, failure });
      }
      if (due.every(({ id }) => ownStatuses.has(`${seed} ${id}`))) return;
      const { findings } = await markAlone(marker, solution(), session);
      for (const [id, { status }] of findings) ownStatuses.set(`${seed} ${id}`, status);
    },
    async mark(sitting) {
      const examination = new Examination(understanding, known.get(sitting.seed), sitting);
      const findings = new Map<string, Finding>();
      for (const { id } of sitting.tasks) {
        const ruling = await examination.rulingOn(own(id));
        const isUnfair =
          ruling.status === 'failed' && ownStatuses.get(`${sitting.seed} ${id}`) === 'failed';
        const doubts = [...(ruling.doubts ?? []), DOUBTS.solutionFails];
        findings.set(id, isUnfair ? { ...ruling, doubts } : ruling);
      }
      return { findings };
    },
  };
  return marker;
}

async function markAlone(
  marker: Marker,
  source: string,
  { signal, ...session }: Parameters<NonNullable<Marker['prepare']>>[0],
): Promise<Marking> {
  const copy = { name: '', files: { 'copie.py': source } };
  const open = (files: Copy['files']): Promise<Sandbox> =>
    Sandbox.open(files, { functions: [], ...marker.sandbox, signal });
  const sandbox = await open(copy.files);
  const sitting = { ...session, copy, sandbox, open, tally: false, isRetry: true };
  return marker.mark(sitting).finally(() => sandbox.close());
}

/** The data that pupils are not given, and the libraries that her file imports. */
function reservedBy({ source, attached, plan }: Understanding): SandboxOptions['reserved'] {
  const files = Object.keys(source?.data ?? {}).filter((path) => !Object.hasOwn(attached, path));
  return (
    source && { files, modules: [...new Set(plan.steps.flatMap((step) => importsIn(step.source)))] }
  );
}

/** Each field is named, so that none added later reaches pupils by default. */
function publicPartOf(whole: Understanding): Understanding {
  const { id, stem, title, statement, given, starter, attached } = whole;
  const plan = { ...whole.publicPlan, aliases: whole.plan.aliases };
  const tasks = whole.tasks.map((task) => ({ ...task, uses: [] }));
  const nothing = { sheets: [], copy: '', problems: [], warnings: [] };
  const texts = { id, stem, title, statement, given, starter };
  return { ...texts, tasks, attached, plan, publicPlan: plan, ...nothing };
}

async function rehearseAll(
  sandbox: Sandbox,
  understanding: Understanding,
  seed: number | string,
): Promise<Rehearsals> {
  const rehearsals = new Map<string, Rehearsal>();
  for (const { id, byHand } of understanding.tasks) {
    if (byHand || understanding.problems.some(({ tasks }) => tasks?.includes(id))) continue;
    rehearsals.set(id, await rehearse(sandbox, understanding.plan, id, seed));
  }
  return rehearsals;
}
