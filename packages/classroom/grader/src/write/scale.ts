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
  const sum = (count: number): number =>
    weights.slice(0, count).reduce((total, { points }) => total + points, 0);
  const upTo = (count: number): number =>
    Math.round((100 * outOf * sum(count)) / (sum(weights.length) || 1));
  const scaled = (task: TaskReport & { autoPoints?: number | null }): TaskReport => {
    const at = weights.findIndex(({ name }) => name === task.id);
    const most = upTo(at + 1) - upTo(at);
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
