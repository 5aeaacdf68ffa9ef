// What the tasks share: their cases, and the way from a flaw to a verdict.
import type { Text } from '@nsi/core';
import { repr, text, type Context, type Task, type Trial, type Verdict } from '@nsi/grader';
import type { Random } from '@nsi/rng';
import { STEPS } from './aftermath';
import { assertionOf } from './assertion';
import { withColours } from './colours';
import { everyTurtle, type Convention } from './convention';
import type { Flaw } from './flaw';
import { marked } from './marks';
import { flaws, MISTAKES } from './mistakes';
import { isTooDense, Scene } from './scene';
import type { Order, Sketch } from './sketch';
import { judgeStrays } from './strays';

export interface Definition extends Pick<
  Task<Sketch, Convention, number>,
  'id' | 'points' | 'stage' | 'statement' | 'parameters' | 'example' | 'illustration' | 'free'
> {
  /** What the function may subtract from `levels` to get its own argument, the statement's first. */
  readonly offsets?: readonly number[];
  /** The values of `levels` to try at each place, and how often to go round the places. */
  readonly levels?: readonly number[];
  readonly rounds?: number;
  readonly mistakes: readonly (keyof typeof MISTAKES)[];
  args(order: Order): number[];
  judge(scene: Scene, order: Order): Flaw | undefined;
  /** Judges all the drawings together, once each has been found right. */
  judgeAll?(scenes: readonly Scene[]): Flaw | undefined;
}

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
const BLANK = { shapes: [] };

const scenes = new WeakMap<Sketch, Scene>();

/** A task that is judged on the shapes that its function draws. */
export function drawingTask(definition: Definition): Task<Sketch, Convention, number> {
  const { id, points, stage, statement, parameters, example, illustration, free } = definition;
  const { offsets = [0], mistakes } = definition;
  return {
    ...{ id, points, stage, statement, parameters, example, illustration, free },
    steps: STEPS,
    variants: () => offsets,
    cases({ random, convention, variant }) {
      const orders = ordersOf(definition, random);
      const heading = convention.headings?.[id];
      const colouring = convention.colours?.[id];
      const turned = heading === undefined ? [] : [{ ...orders[0], heading }];
      return [...orders, ...turned].map((order: Order & { heading?: number }, rank) => {
        const setup =
          convention.setup + (order.heading ? everyTurtle(`setheading(${order.heading})`) : '');
        return {
          ...order,
          ...(setup && { setup }),
          rank,
          isLast: rank === orders.length - 1,
          args: withColours(
            definition.args({ ...order, levels: order.levels - variant }),
            colouring,
          ),
          check: 'resultat is None',
          size: sizeOf(order),
        };
      });
    },
    judge: (trial, context) => verdictOf(definition, trial, context),
    mistakes: mistakes.map((name) => ({ id: name, ...MISTAKES[name] })),
  };
}

/** Each of the levels at five places, in colours that change. */
export function ordersOf(
  { parameters, levels = [1], rounds = 1 }: Pick<Definition, 'parameters' | 'levels' | 'rounds'>,
  random: Random,
): Order[] {
  const anywhere = [random.randint(-280, -20), random.randint(-220, -70)];
  const places = [[0, 0], [0, -150], [130, 0], [215, 45], anywhere];
  return Array.from({ length: rounds }, () => levels)
    .flat()
    .flatMap((count, round) =>
      places.map(([x, y], place): Order => {
        const rgb = COLOURS[(round + place) % COLOURS.length];
        return { x: parameters?.includes('x') ? x : 0, y, levels: count, rgb };
      }),
    );
}

export const sizeOf = ({ x, y, levels }: Order): number =>
  10 * levels + Math.abs(Math.sign(x)) + Math.abs(Math.sign(y));

export function verdictOf(
  definition: Pick<Definition, 'id' | 'judge' | 'judgeAll'>,
  trial: Trial<Sketch>,
  { program, earlier }: Context & { earlier: readonly Trial<Sketch>[] },
): Verdict {
  const { drawing = BLANK, args, rank, heading, setup = '' } = trial;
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
  const again =
    heading === undefined
      ? text('')
      : text(
          `au second appel, la tortue étant restée orientée à ${heading}° : `,
          `at the second call, with the turtle still heading ${heading}°: `,
        );
  const call = `${program.functions.get(definition.id)?.name}(${args.map(repr).join(', ')})`;
  return {
    passed: false,
    message: sentence(
      text(
        `${again.fr}${got.fr}, attendu ${expected.fr}.`,
        `${again.en}${got.en}, expected ${expected.en}.`,
      ),
    ),
    got: found ? text(`${got.fr} (cadre rouge)`, `${got.en} (red frame)`) : got,
    expected: wanted
      ? text(`${expected.fr} (pointillés verts)`, `${expected.en} (green dashes)`)
      : expected,
    drawing: marked(drawing, flaw),
    review,
    assertion: check && assertionOf(call, setup, rank, check),
  };
}

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);
const sentence = ({ fr, en }: Text): Text => text(capitalised(fr), capitalised(en));
