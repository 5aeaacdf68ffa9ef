// Functions that take a colour which the statement does not give them, or not in that form.
import { tuple, type Probe, type Value } from '@nsi/grader';
import { parseColour } from '@nsi/turtle';
import { SAMPLES, STEPS, type Aftermath } from './aftermath';
import type { Rgb } from './sketch';

const GREY: Rgb = [200, 200, 200];
const FORMS = {
  tuple: (rgb: Rgb): Value[] => [tuple(...rgb)],
  text: (rgb: Rgb): Value[] => [parseColour(rgb, 255)],
  name: (): Value[] => ['gray'],
  numbers: (rgb: Rgb): Value[] => [...rgb],
};
const COLOUR = /^(c$|c_|co[ul]|rvb|rgb|teinte)/i;

export interface Colouring {
  readonly form: keyof typeof FORMS;
  /** How many colours follow the statement's arguments. With none, one stands for `r, v, b`. */
  readonly added: number;
}

export function withColours(args: readonly number[], colouring?: Colouring): Value[] {
  if (!colouring) return [...args];
  const { form, added } = colouring;
  if (added > 0) return [...args, ...Array.from({ length: added }, () => FORMS[form](GREY)).flat()];
  const [r, g, b] = args.slice(-3);
  return [...args.slice(0, -3), ...FORMS[form]([r, g, b])];
}

/** Each is given the first form of colour on which it does not raise. */
export async function addedColours(
  probe: Probe,
  seen: readonly Aftermath[],
): Promise<[string, Colouring][]> {
  const found: [string, Colouring][] = [];
  for (const { id, error } of seen) {
    const { name, parameters } = probe.program.functions.get(id) ?? { name: '', parameters: [] };
    const sample = SAMPLES[id].split(', ').map(Number);
    const options =
      error.startsWith('TypeError') && error.includes(`${name}()`)
        ? optionsOf(error, sample, parameters)
        : [];
    const given = sample.length === 6 ? [...sample.slice(0, 3), ...GREY] : sample;
    const outcomes = await probe.callAll(
      options.map((option) => ({ name: id, args: withColours(given, option), steps: STEPS })),
    );
    const isNamed = options.at(0)?.form === 'numbers' || COLOUR.test(parameters.at(-1) ?? '');
    const fitting = options.find(
      ({ form }, index) => !outcomes[index].error && (isNamed || form !== 'tuple'),
    );
    // Another function may be the one that sets the colour mode.
    const colouring = fitting ?? (isNamed ? options.at(0) : undefined);
    if (colouring) found.push([id, colouring]);
  }
  return found;
}

function optionsOf(error: string, sample: number[], parameters: readonly string[]): Colouring[] {
  const added = Number(/missing (\d) required positional/.exec(error)?.[1] ?? 0);
  const isPacked = sample.length === 6 && parameters.length === 4;
  const forms = (['tuple', 'text', 'name'] as const).map((form) => ({ form, added }));
  if (added === 0) return isPacked ? forms.slice(0, 2) : [];
  return added === 3 ? [{ form: 'numbers', added: 1 }, ...forms] : forms;
}
