// What a copy's functions may take for granted when they are called one at a time.
import type { Text } from '@nsi/core';
import { isSequence, repr, text, type Probe, type Value } from '@nsi/grader';
import { aftermaths, IMPORT, PARTS, type Aftermath } from './aftermath';
import { isAt } from './box';
import { addedColours, type Colouring } from './colours';
import { faultyHelpers, HELPERS } from './helpers';

export interface Convention {
  /** Python run before each call. */
  readonly setup: string;
  /** The functions that leave the turtle turned, and must draw right from there too. */
  readonly headings?: Readonly<Record<string, number>>;
  /** The functions that take colours otherwise than the statement says. */
  readonly colours?: Readonly<Record<string, Colouring>>;
  readonly review?: Text;
}

export const everyTurtle = (order: string): string =>
  `${IMPORT}for _tortue in _turtle.turtles():\n    _tortue.${order}\n`;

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

  if (mayStartUp(seen)) {
    allowances.push({
      setup: everyTurtle('penup()'),
      review: text(
        'Les fonctions supposent que le crayon est levé au départ : la copie est notée ainsi.',
        'The functions assume that the pen starts up: the copy is graded that way.',
      ),
    });
  }

  const coloured = await addedColours(probe, seen);
  if (coloured.length > 0) {
    const list = coloured.map(([id]) => id).join(', ');
    allowances.push({
      setup: '',
      colours: Object.fromEntries(coloured),
      review: text(
        `Une couleur a été ajoutée aux paramètres de l’énoncé (${list}) : la copie est notée ainsi.`,
        `A colour was added to the statement’s parameters (${list}): the copy is graded that way.`,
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

/** Whether a function that draws a line from the origin may find the pen up when she runs it. */
function mayStartUp(seen: readonly Aftermath[]): boolean {
  const starters = seen.filter(({ drawing }) =>
    drawing?.shapes.some((shape) => shape.type === 'line' && isAt(shape.points[0], [0, 0])),
  );
  const isPart = ({ id }: Aftermath): boolean => PARTS.includes(id);
  const isUp = ({ isDown }: Aftermath): boolean => !isDown;
  if (starters.filter(isPart).length > 1 && seen.filter(isPart).every(isUp)) return true;
  // What she draws first finds the pen down, and she has seen its stray line too.
  const street = seen.find(({ id, error }) => id === 'randomstreet' && error === '');
  const first = street ?? seen.find(({ id }) => id === 'sol');
  if (starters.length === 0 || (first && starters.includes(first))) return false;
  return street !== undefined || seen.some(isUp);
}

function isPlainValue(value: Value): boolean {
  return isSequence(value)
    ? value.every(isPlainValue)
    : ['number', 'string'].includes(typeof value);
}
