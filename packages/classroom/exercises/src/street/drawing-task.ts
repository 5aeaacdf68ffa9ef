// What the tasks share: their cases, and the way from a flaw to a verdict.
import type { Text } from '@nsi/core';
import { repr, text, type Context, type Task, type Trial, type Verdict } from '@nsi/grader';
import type { Random } from '@nsi/rng';
import { nameIn } from '../python';
import { range } from '../range';
import { STEPS } from './aftermath';
import { assertionOf } from './assertion';
import { about, type Flaw } from './flaw';
import { marked } from './marks';
import { flaws, MISTAKES } from './mistakes';
import { isTooDense, Scene } from './scene';
import type { Order, Sketch } from './sketch';
import { judgeStrays } from './strays';

/** A task of either street, judged on the shapes that its function draws. */
export interface Definition<S extends Sketch = Sketch> extends Omit<
  Task,
  'cases' | 'judge' | 'mistakes' | 'variants'
> {
  /** The arguments of a call follow from their names. */
  readonly parameters: readonly string[];
  /** The values of `levels` to try at each place, and how often to go round the places. */
  readonly levels?: readonly number[];
  readonly rounds?: number;
  readonly mistakes: readonly (keyof typeof MISTAKES)[];
  readonly judge: (scene: Scene, sketch: S) => Flaw | undefined;
  /** Judges all the drawings together, once each has been found right. */
  readonly judgeAll?: (scenes: readonly Scene[]) => Flaw | undefined;
}

/** What a street makes of each order, as a copy wants to be called. */
type Caller<S, Convention, Variant> = (
  orders: readonly Omit<Sketch, 'args'>[],
  context: Context<Convention, Variant>,
) => S[];

const COLOURS = [
  [240, 170, 90],
  [110, 190, 230],
  [255, 225, 0],
  [150, 215, 120],
  [200, 160, 245],
] as const;

const TOO_DENSE = text(
  'le dessin a trop de traits pour être jugé.',
  'the drawing has too many strokes to be judged.',
);

const scenes = new WeakMap<Sketch, Scene>();

export function drawingTask<S extends Sketch, Convention, Variant>(
  definition: Definition<S>,
  callsFor: Caller<S, Convention, Variant>,
): Task<S, Convention, Variant> {
  const { levels = [1], rounds = 1, mistakes, judge, judgeAll, ...task } = definition;
  const counts = range(rounds).flatMap(() => levels);
  return {
    ...task,
    steps: STEPS,
    cases: (context) =>
      callsFor(ordersOf(counts, task.parameters.includes('x'), context.random), context),
    judge: (trial, { program, earlier }) =>
      verdictOf(trial, earlier, { judge, judgeAll }, nameIn(program, task.id)),
    mistakes: mistakes.map((id) => ({ id, ...MISTAKES[id] })),
  };
}

/** Each count of levels at five places, in colours that change. */
function ordersOf(counts: number[], takesX: boolean, random: Random): Omit<Sketch, 'args'>[] {
  const anywhere = [random.randint(-280, -20), random.randint(-220, -70)];
  const places = [[0, 0], [0, -150], [130, 0], [215, 45], anywhere];
  const orders = counts.flatMap((levels, round) =>
    places.map(([x, y], place): Order => {
      return { x: takesX ? x : 0, y, levels, rgb: COLOURS[(round + place) % COLOURS.length] };
    }),
  );
  return orders.map((order, rank) => {
    const size = 10 * order.levels + Number(order.x !== 0) + Number(order.y !== 0);
    return { ...order, rank, isLast: rank === orders.length - 1, size, check: 'resultat is None' };
  });
}

function verdictOf<S extends Sketch>(
  trial: Trial<S>,
  earlier: readonly Trial<S>[],
  definition: Pick<Definition<S>, 'judge' | 'judgeAll'>,
  name: string,
): Verdict {
  const { drawing = { shapes: [] }, args, rank, heading, setup = '' } = trial;
  if (isTooDense(drawing))
    return { passed: false, review: TOO_DENSE, message: sentence(TOO_DENSE), got: TOO_DENSE };
  const scene = new Scene(drawing);
  let flaw = definition.judge(scene, trial);
  // A stray stroke is also extra ink, and says more.
  if (!flaw || flaw.kind === 'extra') flaw = judgeStrays(scene) ?? flaw;
  if (!flaw) scenes.set(trial, scene);
  const all = [...earlier, trial].flatMap((each) => scenes.get(each) ?? []);
  if (!flaw && trial.isLast && all.length > rank) flaw = definition.judgeAll?.(all);
  if (!flaw) return { passed: true, drawing, review: scene.doubts.at(0) };

  flaws.set(trial, flaw);
  const { got, expected, found, wanted, check, review } = flaw;
  const [fr, en] = [`${got.fr}, attendu ${expected.fr}.`, `${got.en}, expected ${expected.en}.`];
  const turned = text(
    `Au second appel, la tortue étant restée orientée à ${heading ?? 0}° : ${fr}`,
    `At the second call, with the turtle still heading ${heading ?? 0}°: ${en}`,
  );
  const call = `${name}(${args.map(repr).join(', ')})`;
  return {
    passed: false,
    message: heading === undefined ? sentence({ fr, en }) : turned,
    got: found ? about(got, '(cadre rouge)', '(red frame)') : got,
    expected: wanted ? about(expected, '(pointillés verts)', '(green dashes)') : expected,
    drawing: marked(drawing, flaw),
    review,
    assertion: check && assertionOf(call, setup, rank, check),
  };
}

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);
const sentence = ({ fr, en }: Text): Text => text(capitalised(fr), capitalised(en));
