import { text, type Task, type Value } from '@nsi/grader';
import { parseColour } from '@nsi/turtle';
import { STEPS } from '../street/aftermath';
import { ordersOf, sizeOf, verdictOf, type Definition } from '../street/drawing-task';
import type { Flaw } from '../street/flaw';
import { flaws, MISTAKES } from '../street/mistakes';
import type { Scene } from '../street/scene';
import type { Order, Sketch } from '../street/sketch';
import { colourIn, readingsOf, setupOf, type Reading } from './readings';

/** An order, with the colours of its wall and its door as a drawing spells them. */
export interface Plan extends Order {
  readonly wall: string;
  readonly door: string;
}

interface Module extends Omit<Definition, 'args' | 'judge' | 'offsets'> {
  /** The arguments of a call follow from their names. */
  readonly parameters: readonly Parameter[];
  judge(scene: Scene, plan: Plan): Flaw | undefined;
}

type Parameter = 'x' | 'y' | 'y_sol' | 'niveau' | 'couleur' | 'c_facade' | 'c_porte';

const SAMPLE: Order = { x: 200, y: -90, levels: 1, rgb: [240, 170, 90] };
const PEN_UP = text(
  'la fonction suppose peut-être que le crayon est levé au départ.',
  'the function may assume that the pen starts up.',
);

function valuesOf({ x, y, levels, rgb }: Order, reading: Reading): Record<Parameter, Value> {
  const [r, g, b] = rgb;
  const [couleur, door] = [colourIn(reading, rgb), colourIn(reading, [r - 100, g - 120, b])];
  return { x, y, y_sol: y, niveau: levels, couleur, c_facade: couleur, c_porte: door };
}

/** A task that is judged on what its function draws, from a new pen. */
export function moduleTask(module: Module): Task<Sketch & Plan, unknown, Reading> {
  const { id, points, stage, statement, parameters, example, illustration, free, mistakes } =
    module;
  const argsOf = (order: Order, reading: Reading): Value[] =>
    parameters.map((name) => valuesOf(order, reading)[name]);
  return {
    ...{ id, points, stage, statement, parameters, example, illustration, free },
    steps: STEPS,
    variants: (probe) => readingsOf(probe, id, (reading) => argsOf(SAMPLE, reading)),
    cases: ({ random, variant }) =>
      ordersOf(module, random).map((order, rank, { length }) => {
        const { c_facade, c_porte } = valuesOf(order, variant);
        const [wall, door] = [c_facade, c_porte].map((one) => parseColour(one as string, 255));
        const setup = setupOf(variant);
        return {
          ...{ ...order, wall, door, rank, isLast: rank === length - 1 },
          ...(setup && { setup }),
          args: argsOf(order, variant),
          check: 'resultat is None',
          size: sizeOf(order),
        };
      }),
    judge(trial, context) {
      const judge = (scene: Scene): Flaw | undefined => module.judge(scene, trial);
      const verdict = verdictOf({ ...module, judge }, trial, context);
      // In her own street, the function that comes before may lift the pen for it.
      const isStray = flaws.get(trial)?.kind === 'stray';
      return isStray ? { ...verdict, review: verdict.review ?? PEN_UP } : verdict;
    },
    mistakes: mistakes.map((name) => ({ id: name, ...MISTAKES[name] })),
  };
}
