import { hundredthsOf } from '../mark/points';
import type { Report, TaskReport } from '../report';
import { settingsOf } from './roster';

/**
 * A book counts in the teacher's weights. A program reads each task's share of the mark's scale,
 * in hundredths that add up exactly.
 */
export function onScale(report: Report): Report {
  const settings = settingsOf(report);
  if (!settings) return report;
  const { weights, outOf } = settings;
  const shares = hundredthsOf(weights, outOf);
  const scaled = (task: TaskReport & { autoPoints?: number | null }): TaskReport => {
    const most = shares[weights.findIndex(({ name }) => name === task.id)];
    const share = (points: number): number =>
      Math.round((most * points) / (task.maxPoints || 1)) / 100;
    return {
      ...task,
      points: share(task.points),
      maxPoints: most / 100,
      ...(typeof task.autoPoints === 'number' && { autoPoints: share(task.autoPoints) }),
    };
  };
  const copies = report.copies.map((copy) => ({ ...copy, tasks: copy.tasks.map(scaled) }));
  return { ...report, copies };
}
