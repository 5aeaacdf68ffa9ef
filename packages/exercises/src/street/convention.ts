// What a copy's functions may take for granted when they are called one at a time.
import type { Text } from '@nsi/core';
import { isSequence, repr, tuple, type Probe, type Value } from '@nsi/grader';
import { aftermaths, IMPORT, PARTS, type Aftermath } from './aftermath';
import { isAt } from './box';
import { text } from './flaw';
import { faultyHelpers, HELPERS } from './helpers';

const GREY = [200, 200, 200];

export interface Convention {
  /** Python run before each call. */
  readonly setup: string;
  /** The functions that leave the turtle turned, and must draw right from there too. */
  readonly headings?: Readonly<Record<string, number>>;
  /** The colour to give, after the statement's arguments, to the functions that ask for one. */
  readonly colours?: Readonly<Record<string, readonly Value[]>>;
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

  const coloured = seen.flatMap(({ id, error }): [string, Value[]][] => {
    const missing = /^TypeError\(.\w+\(\) missing (\d) required positional/.exec(error)?.[1];
    const { name, parameters } = functions.get(id) ?? { name: '', parameters: [] };
    if (!['porte', 'fenetre', 'toit', 'rdc'].includes(id) || !error.includes(`${name}()`))
      return [];
    if (missing === '3') return [[id, [...GREY]]];
    return missing === '1' && /^(c$|co[ul]|rvb|rgb)/.test(parameters.at(-1) ?? '')
      ? [[id, [tuple(...GREY)]]]
      : [];
  });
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

function isPlainValue(value: Value): boolean {
  return isSequence(value)
    ? value.every(isPlainValue)
    : ['number', 'string'].includes(typeof value);
}
