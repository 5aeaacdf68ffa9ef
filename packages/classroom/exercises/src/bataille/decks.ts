// Finds the global variables in which a copy keeps its two piles.
import { isSequence, repr, type Program, type Value } from '@nsi/grader';
import { isCard, SLOTS } from './convention';

const MAX_CANDIDATES = 4;

type Global = NonNullable<ReturnType<Program['functions']['get']>>['globals'][number];

export const globalsOf = (program: Program, id: string): readonly Global[] =>
  program.functions.get(id)?.globals ?? [];

/** A pile may be blank, or spoilt by a faulty helper in a game played while loading. */
const mayBePile = (value: Value): boolean =>
  value === null ||
  (isSequence(value) &&
    (value.length >= SLOTS || value.some(isCard) || value.every((slot) => slot === null)));

/** Python that puts the pair `_jeux` in these functions' globals, in each way that could be meant. */
export function bindings(program: Program, ids: readonly string[], bothWays: boolean): string[] {
  const read = ids.flatMap((id) => globalsOf(program, id));
  const globals = new Map(read.map(({ name, value }) => [name, value]));
  globals.delete('jeu_complet');
  const names = [...globals].filter(([, value]) => mayBePile(value)).map(([name]) => name);
  const kept = names.slice(0, MAX_CANDIDATES);
  const isBackwards = (first: string, second: string): boolean =>
    /2|B$/.test(first) && /1|A$/.test(second);
  const pairs = kept.flatMap((first) =>
    kept
      .filter((second) => second !== first && (bothWays || !isBackwards(first, second)))
      .map((second) => `${first}, ${second} = _jeux`),
  );
  return [...pairs, ...[...globals].flatMap(([name, value]) => together(name, value))];
}

/** Both piles in one list or dictionary. */
function together(name: string, value: Value): string[] {
  if (value instanceof Map) {
    const keys = [...(value as Map<Value, Value>)].filter(([, pile]) => mayBePile(pile));
    const entries = keys.map(([key], index) => `${repr(key)}: _jeux[${index}]`);
    return keys.length === 2 ? [`${name} = {${entries.join(', ')}}`] : [];
  }
  const holdsPiles =
    value === null || (isSequence(value) && value.length <= 3 && value.every(mayBePile));
  if (!holdsPiles) return [];
  return [`${name} = [${isSequence(value) && value.length === 3 ? 'None, ' : ''}*_jeux]`];
}
