// What a copy's functions may take for granted when they are called one at a time.
import type { Text } from '@nsi/core';
import { isSequence, repr, type Probe, type Value } from '@nsi/grader';
import type { Drawing } from '@nsi/turtle';
import { isAt, isSame, standing } from './box';
import { text } from './flaw';
import { isTooDense, Scene } from './scene';

export const STEPS = 100_000;

export interface Convention {
  /** Python run before each call. */
  readonly setup: string;
  /** The functions that leave the turtle turned, and must draw right from there too. */
  readonly headings?: Readonly<Record<string, number>>;
  readonly review?: Text;
}

const IMPORT = 'import turtle as _turtle\n';
export const everyTurtle = (order: string): string =>
  `${IMPORT}for _tortue in _turtle.turtles():\n    _tortue.${order}\n`;

/** The two functions that the class is given, written our way. */
export const HELPERS = {
  trait: `def trait(x1, y1, x2, y2):
    """Relie (x1, y1) à (x2, y2). La tortue revient à sa place, crayon levé."""
    depart = turtle.position()
    turtle.penup()
    turtle.goto(x1, y1)
    turtle.pendown()
    turtle.goto(x2, y2)
    turtle.penup()
    turtle.goto(depart)
`,
  rectangle: `def rectangle(x, y, w, h, r, v, b):
    """Rectangle plein de w sur h, dont (x, y) est le milieu de la base."""
    depart = turtle.position()
    turtle.colormode(255)
    turtle.fillcolor(r, v, b)
    turtle.penup()
    turtle.goto(x - w / 2, y)
    turtle.pendown()
    turtle.begin_fill()
    for dx, dy in ((w / 2, 0), (w / 2, h), (-w / 2, h), (-w / 2, 0)):
        turtle.goto(x + dx, y + dy)
    turtle.end_fill()
    turtle.penup()
    turtle.goto(depart)
`,
};

const HELPER_TESTS = {
  trait: {
    args: '10, 20, 50, 80',
    isRight: ({ paint: { strokes } }: Scene) =>
      strokes.length > 0 &&
      strokes.every(({ from, to }) =>
        [from, to].every((end) => isAt(end, [10, 20]) || isAt(end, [50, 80])),
      ),
  },
  rectangle: {
    args: '70, 20, 40, 30, 16, 32, 48',
    isRight(scene: Scene) {
      const wanted = standing(70, 20, { width: 40, height: 30 });
      const isFull = [55, 85].every((x) =>
        [25, 45].every((y) => scene.paint.colourAt([x, y]) === '#102030'),
      );
      const isClean = scene.points().every(([x]) => x >= wanted.left - 1);
      return (
        isFull && isClean && scene.boxes([40, 40], [30, 30]).some((box) => isSame(box, wanted))
      );
    },
  },
};

const SAMPLES: Record<string, string> = {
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
const PARTS = ['sol', 'porte', 'fenetre', 'toit'];

/** What one of the copy's functions leaves behind it, even if it raises. */
interface Aftermath {
  readonly id: string;
  readonly error: string;
  readonly colormode: Value;
  readonly heading: number;
  readonly isDown: boolean;
  readonly globals: readonly Value[];
  readonly drawing?: Drawing;
}

async function aftermaths(probe: Probe, names: readonly string[]): Promise<Aftermath[]> {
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
    return {
      id: written[index][0],
      error,
      colormode,
      heading,
      isDown: isDown === true,
      globals,
      drawing,
    };
  });
}

/** The given helpers that the copy calls but lacks, or has spoilt. One with other parameters is her own. */
async function faultyHelpers(
  probe: Probe,
  seen: readonly Aftermath[],
): Promise<(keyof typeof HELPERS)[]> {
  const { functions, defined, absentModules } = probe.program;
  const name = [...PARTS, ...functions.keys()].find((id) => functions.has(id)) ?? '';
  const faulty: (keyof typeof HELPERS)[] = [];
  for (const helper of functions.size > 0 ? (['trait', 'rectangle'] as const) : []) {
    if (!defined.includes(helper)) {
      const isBlank = seen.some(({ error, drawing }) => error === '' && !drawing);
      const isNamed = seen.some(({ error }) => error.includes(`'${helper}'`));
      if (isNamed || isBlank || absentModules.length > 0) faulty.push(helper);
      continue;
    }
    const { args, isRight } = HELPER_TESTS[helper];
    const source = `${IMPORT}_turtle.colormode(255)
_lieux = [globals()] + [vars(m) for m in globals().values() if type(m) is type(_turtle)]
next(lieu["${helper}"] for lieu in _lieux if "${helper}" in lieu)(${args})`;
    const [{ error, drawing }] = await probe.callAll([{ name, source, steps: STEPS }]);
    const isHerOwn = error?.type === 'TypeError' && error.message.startsWith(`${helper}(`);
    const works = !error && drawing && !isTooDense(drawing) && isRight(new Scene(drawing));
    if (!isHerOwn && !works) faulty.push(helper);
  }
  return faulty;
}

/** The copy as it stands, then each mix of the allowances that it might need. */
export async function conventions(probe: Probe): Promise<Convention[]> {
  const { functions, syntaxErrors } = probe.program;
  const unset = [...functions.values()].flatMap(({ globals }) =>
    globals.filter(({ value }) => value === null).map(({ name }) => name),
  );
  const names = [...new Set(unset)];
  const seen = await aftermaths(probe, names);
  const parts = seen.filter(({ id }) => PARTS.includes(id));
  const allowances: Convention[] = [];

  // A colour mode, or a wall's colour, that one function sets for the others.
  const isModeSet = seen.some(({ colormode }) => colormode === 255) || syntaxErrors.length > 0;
  const needsMode = isModeSet && seen.some(({ colormode }) => colormode !== 255);
  const shared = names.flatMap((name, index) => {
    const value = seen.map(({ globals }) => globals[index]).findLast(isPlainValue);
    return value === undefined ? [] : `${name} = ${repr(value)}\n`;
  });
  const setup = (needsMode ? `${IMPORT}_turtle.colormode(255)\n` : '') + shared.join('');
  if (setup) allowances.push({ setup });

  const helpers = await faultyHelpers(probe, seen);
  if (helpers.length > 0) {
    const list = helpers.join(', ');
    allowances.push({
      setup:
        IMPORT + helpers.map((name) => HELPERS[name].replaceAll('turtle.', '_turtle.')).join(''),
      review: text(
        `Fonctions fournies absentes ou fausses (${list}) : la copie est notée avec une version correcte.`,
        `Given functions are absent or wrong (${list}): the copy is graded with a right version.`,
      ),
    });
  }

  const startsDown = ({ drawing }: Aftermath): boolean =>
    drawing?.shapes.some((shape) => shape.type === 'line' && isAt(shape.points[0], [0, 0])) ===
    true;
  if (parts.filter(startsDown).length > 1 && parts.every(({ isDown }) => !isDown)) {
    allowances.push({
      setup: everyTurtle('penup()'),
      review: text(
        'Les fonctions supposent que le crayon est levé au départ : la copie est notée ainsi.',
        'The functions assume that the pen starts up: the copy is graded that way.',
      ),
    });
  }

  const turned = parts.filter(({ heading }) => heading !== 0);
  if (turned.length > 0) {
    const headings = Object.fromEntries(turned.map(({ id, heading }) => [id, heading]));
    allowances.push({ setup: '', headings });
  }

  return allowances.reduce<Convention[]>(
    (mixes, next) => [
      ...mixes,
      ...mixes.map((mix) => ({ ...next, ...mix, setup: mix.setup + next.setup })),
    ],
    [{ setup: '' }],
  );
}

function isPlainValue(value: Value): boolean {
  return isSequence(value)
    ? value.every(isPlainValue)
    : ['number', 'string'].includes(typeof value);
}
