// A roof stands at the foot of its level or at the top, and must keep to its choice.
import { text } from '@nsi/grader';
import { SIZES } from '@nsi/street';
import { changes, firstFlaw, fixed, ROOF, type Flaw } from '../street/flaw';
import { differ } from '../street/row';
import type { Scene } from '../street/scene';
import type { Order } from '../street/sketch';
import { judgeExtras } from '../street/strays';
import { STOREY } from '../street/walls';
import type { RoofJudge } from './roofs';

/** How many levels above the foot of its own each roof stands: 0 or 1. */
const lifts = new WeakMap<Scene, number>();

/** A roof at the foot of a level or at its top. */
export function judgeRoofAt(judge: RoofJudge, scene: Scene, plan: Order): Flaw | undefined {
  const foot = plan.y + plan.levels * STOREY;
  const bottom = Math.min(...scene.points().map(([, y]) => y));
  const lift = Number(bottom > foot + STOREY / 2);
  // No roof lies on the ground, so a function may make an exception of level 0.
  if (plan.levels > 0) lifts.set(scene, lift);
  return judge(scene, plan.x, foot + lift * STOREY) ?? judgeExtras(scene);
}

const isGable = ({ roofs: [roof] }: Scene): boolean => roof.height > 2 * SIZES.flatRoof.height;

/** Over many calls, a roof must keep to the foot of its level, or to the top. */
export function judgeLifts(scenes: readonly Scene[]): Flaw | undefined {
  if (!differ(scenes.map((scene) => lifts.get(scene)))) return undefined;
  return {
    kind: 'place',
    subject: ROOF,
    got: text(
      'toit tantôt au pied de son niveau, tantôt à son sommet',
      'roof now at the foot of its level, now at its top',
    ),
    expected: text('le même choix à tous les niveaux', 'the same choice at every level'),
  };
}

/** `toit`: both kinds must come. If their heights disagree, it is `immeuble` that shows it. */
export function judgeKinds(scenes: readonly Scene[]): Flaw | undefined {
  const kinds = [scenes.filter(isGable), scenes.filter((scene) => !isGable(scene))];
  if (kinds.some(({ length }) => length === 0)) {
    const got = text('toujours la même sorte de toit', 'always the same kind of roof');
    return fixed(got, changes('tuple(points) for points, _, _ in traces()'));
  }
  return firstFlaw(kinds, judgeLifts);
}
