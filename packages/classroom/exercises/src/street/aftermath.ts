import { isSequence, repr, type Probe, type Value } from '@nsi/grader';
import type { Drawing } from '@nsi/turtle';

export const STEPS = 100_000;

/** Under a name that is not handed to the copy's files. */
export const IMPORT = 'import turtle as _turtle\n';

/** The functions that call no other. */
export const PARTS = ['sol', 'porte', 'fenetre', 'toit'];

export const SAMPLES: Record<string, string> = {
  sol: '-90',
  porte: '200, -90',
  fenetre: '200, -90',
  toit: '200, -90, 1',
  etage: '200, -90, 1, 1, 1, 1',
  rdc: '200, -90',
  facade: '200, -90, 2, 250, 200, 150',
  immeuble: '200, -90, 2, 250, 200, 150',
  randomstreet: '-90',
};

/** What one of the copy's functions leaves behind it, even if it raises. */
export interface Aftermath {
  readonly id: string;
  readonly error: string;
  readonly colormode: Value;
  readonly heading: number;
  readonly isDown: boolean;
  readonly globals: readonly Value[];
  readonly drawing?: Drawing;
}

export async function aftermaths(probe: Probe, names: readonly string[]): Promise<Aftermath[]> {
  const written = [...probe.program.functions].filter(([, { stub }]) => !stub);
  const outcomes = await probe.callAll(
    written.map(([id, { name }]) => ({
      name: id,
      steps: STEPS,
      source: `${IMPORT}_erreur = ""
try:
    ${name}(${SAMPLES[id]})
except Exception as _cause:
    _erreur = repr(_cause)
_actives = [t for t in _turtle.turtles() if t.position() != (0, 0) or t.heading() or not t.isdown()]
(_erreur, _turtle.colormode(), max([round(t.heading()) % 360 for t in _actives], default=0),
 all(t.isdown() for t in _actives), [globals().get(nom) for nom in ${repr(names)}])`,
    })),
  );
  return outcomes.flatMap(({ result, drawing }, index) => {
    if (!isSequence(result)) return [];
    const [error, colormode, heading, isDown, globals] = result;
    if (typeof error !== 'string' || typeof heading !== 'number' || !isSequence(globals)) return [];
    const [id] = written[index];
    return { id, error, colormode, heading, isDown: isDown === true, globals, drawing };
  });
}
