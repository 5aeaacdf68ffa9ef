// Marks a copy by a teacher's own checks.
import type { Sandbox } from '@nsi/sandbox';
import type { Finding, Marker } from '../../exercise/marker';
import { Examination } from './examination';
import { refusal, refuseFaults } from './problems';
import { loadingOf, rehearse, withoutCopy, type Engines } from './pipe';
import type { Understanding, Rehearsal } from './understanding';

type Rehearsals = ReadonlyMap<string, Rehearsal>;

export function markerOf(understanding: Understanding, engines?: Engines): Marker {
  const { plan, tasks, source, attached } = understanding;
  const nameOf = (id: string): string => plan.aliases?.[id] ?? id;
  const own = (name: string): string => tasks.find(({ id }) => nameOf(id) === name)?.id ?? name;
  const data = { ...attached, ...source?.data };
  const known = new Map<number | string, Rehearsals>();
  // A class that is marked as a whole need have no `__init__` of its own.
  const wanted = Object.entries(plan.parts).flatMap(([part, task]) =>
    task === part || (task && !part.endsWith('.__init__')) ? part : [],
  );
  return {
    sandbox: { functions: [...plan.classes, ...wanted].map(nameOf), ...loadingOf(data, engines) },
    uses: (task) => tasks.find(({ id }) => id === own(task.id))?.uses.map(nameOf) ?? [],
    async prepare({ tasks: due, seed, signal }) {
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
        const place = { main: plan.main, starts: understanding.starts };
        throw refusal(place, { kind: 'ownFailure', line: failure.line, failure });
      }
    },
    async mark(sitting) {
      const examination = new Examination(understanding, known.get(sitting.seed), sitting);
      const findings = new Map<string, Finding>();
      for (const { id } of sitting.tasks) findings.set(id, await examination.rulingOn(own(id)));
      return { findings };
    },
  };
}

async function rehearseAll(
  sandbox: Sandbox,
  understanding: Understanding,
  seed: number | string,
): Promise<Rehearsals> {
  const rehearsals = new Map<string, Rehearsal>();
  for (const { id } of understanding.tasks) {
    if (understanding.problems.some(({ tasks }) => tasks?.includes(id))) continue;
    rehearsals.set(id, await rehearse(sandbox, understanding, id, seed));
  }
  return rehearsals;
}
