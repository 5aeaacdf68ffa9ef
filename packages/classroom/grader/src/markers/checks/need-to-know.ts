// A pupil's interpreter gets no text of the teacher's file that the request does not play.
import type { Plan } from './understanding';

/** The steps that are `wanted`, with those that they need. Solutions go only if `hasSolution`. */
export function planFor(plan: Plan, wanted: readonly number[], hasSolution: boolean): Plan {
  const played = new Set([
    ...wanted,
    ...plan.steps.flatMap(({ always }, rank) => (always ? rank : [])),
  ]);
  for (const rank of played) for (const need of plan.steps[rank].needs) played.add(need);
  const steps = plan.steps.map((step, rank) => {
    if (!played.has(rank)) return { ...step, source: '' };
    const { kind, name } = step;
    const isClass = [...plan.classes, ...plan.variables].includes(name);
    const isPart = Object.hasOwn(plan.parts, name) && !isClass;
    const isSolution = kind === 'statement' && (isPart || plan.helpers.includes(name));
    return isSolution && !hasSolution ? { ...step, source: `def ${name}(): pass` } : step;
  });
  return { ...plan, steps, program: hasSolution ? plan.program : '' };
}
