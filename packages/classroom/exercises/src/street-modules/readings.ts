// The ways in which one function may be called: with whose utilities, and which form of colour.
import type { Text } from '@nsi/core';
import { text, tuple } from '@nsi/grader';
import type { Probe, Program, Task, Value, Verdict } from '@nsi/grader';
import { parseColour } from '@nsi/turtle';
import { definitionOf } from '../python';
import { IMPORT, STEPS } from '../street/aftermath';
import { drawingTask, type Definition } from '../street/drawing-task';
import { flaws } from '../street/mistakes';
import type { Order, Rgb, Sketch } from '../street/sketch';
import given from './given.py';

export const UTILITIES = ['trait', 'rectangle', 'couleur_aleatoire', 'porte2'];

/** A case's colours have no name, so a function that knows only names is given others. */
const NAMES = ['orange', 'blue', 'yellow', 'green', 'purple', 'red'];

const FORMS = {
  triple: (rgb: Rgb): Value => tuple(...rgb),
  hex: (rgb: Rgb): Value => parseColour(rgb, 255),
  name: ([r, g]: Rgb): Value => NAMES[Math.floor((r + 2 * g) / 10) % NAMES.length],
};

interface Reading {
  readonly form: keyof typeof FORMS;
  /** The utilities that are ours, and not the copy's. */
  readonly ours: readonly string[];
  readonly note?: Text;
}

/** An order, with the colours of its wall and its door as a drawing spells them. */
export interface Plan extends Sketch {
  readonly wall: string;
  readonly door: string;
}

const SAMPLE: Order = { x: 200, y: -90, levels: 1, rgb: [240, 170, 90] };
const PEN_UP = text(
  'la fonction suppose peut-être que le crayon est levé au départ.',
  'the function may assume that the pen starts up.',
);

function valuesOf({ x, y, levels, rgb }: Order, { form }: Reading): Record<string, Value> {
  const [r, g, b] = rgb;
  const [couleur, door] = [FORMS[form](rgb), FORMS[form]([r - 100, g - 120, b])];
  return { x, y, y_sol: y, niveau: levels, couleur, c_facade: couleur, c_porte: door };
}

/** A task whose function starts with a new pen. */
export function moduleTask(definition: Definition<Plan>): Task<Plan, unknown, Reading> {
  const argsOf = (order: Order, reading: Reading): Value[] =>
    definition.parameters.map((name) => valuesOf(order, reading)[name]);
  const task = drawingTask<Plan, unknown, Reading>(definition, (orders, { variant }) =>
    orders.map((order) => {
      const { c_facade, c_porte } = valuesOf(order, variant);
      const [wall, door] = [c_facade, c_porte].map((one) => parseColour(one as string, 255));
      const setup = setupOf(variant) || undefined;
      return { ...order, wall, door, setup, args: argsOf(order, variant) };
    }),
  );
  return {
    ...task,
    variants: (probe) => readingsOf(probe, task.id, (reading) => argsOf(SAMPLE, reading)),
    judge(trial, context) {
      const verdict = task.judge?.(trial, context) as Verdict;
      // In her own street, the function that comes before may lift the pen for it.
      const isStray = flaws.get(trial)?.kind === 'stray';
      return isStray ? { ...verdict, review: verdict.review ?? PEN_UP } : verdict;
    },
  };
}

/** One utility, which needs no name of the copy's and gives it no other than its own. */
const utility = (name: string): string =>
  `${IMPORT}from random import randint as _randint\n` +
  definitionOf(given, name)
    .replace(/ +"""[^]*?"""\n/, '')
    .replace(/\b(turtle|randint)\b/g, '_$1');

/** A copy whose colours are texts keeps its own mode, in which white may be (1, 1, 1). */
const setupOf = ({ form, ours }: Reading): string =>
  (form === 'hex' ? '' : `${IMPORT}_turtle.colormode(255)\n`) + ours.map(utility).join('');

/** Her own utilities first, then ours: each alone, then all together. */
async function readingsOf(
  probe: Probe,
  id: string,
  argsIn: (reading: Reading) => Value[],
): Promise<Reading[]> {
  const run = (reading: Reading): ReturnType<Probe['callAll']> => {
    const call = { name: id, args: argsIn(reading), setup: setupOf(reading), steps: STEPS };
    return probe.callAll([0, 1, 5].map((seed) => ({ ...call, seed })));
  };
  const used = usedBy(id, probe.program);
  const form = await formOf(run, used);
  const errors = (await run({ form, ours: [] })).flatMap(({ error }) => error ?? []);
  // Ours would reach a file that forgets to import hers, and so hide the fault.
  const isForgotten = (name: string): boolean =>
    probe.program.defined.includes(name) &&
    errors.some(({ type, message }) => type === 'NameError' && message.includes(`'${name}'`));
  const lent = used.filter((name) => !isForgotten(name));
  const sets = [...lent.map((name) => [name]), ...(lent.length > 1 ? [lent] : [])];
  return [{ form, ours: [] }, ...sets.map((ours) => ({ form, ours, note: noteOn(ours) }))];
}

/** The first form on which the function raises least. */
async function formOf(
  run: (reading: Reading) => ReturnType<Probe['callAll']>,
  used: readonly string[],
): Promise<Reading['form']> {
  let best = { form: 'triple' as Reading['form'], errors: Infinity };
  for (const form of ['triple', 'hex', 'name'] as const) {
    let errors = 0;
    for (const ours of [[], used]) {
      errors += (await run({ form, ours })).filter(({ error }) => error).length;
      if (errors === 0) return form;
    }
    if (errors < best.errors) best = { form, errors };
  }
  return best.form;
}

function usedBy(id: string, { functions }: Program): string[] {
  const reached = new Set([id]);
  for (const name of reached) functions.get(name)?.calls.forEach((callee) => reached.add(callee));
  // A `porte1` goes by the name `porte`, and what it calls is not listed.
  const isUnsure = [...reached].some((name) => functions.get(name)?.calls.includes(name));
  return UTILITIES.filter((name) => isUnsure || reached.has(name));
}

function noteOn(ours: readonly string[]): Text {
  const list = ours.join(', ');
  return text(
    `le dessin n’est juste qu’avec la version fournie de ${list}.`,
    `the drawing is right only with the given version of ${list}.`,
  );
}
