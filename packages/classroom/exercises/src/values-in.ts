import { isSequence, type Program, type Value } from '@nsi/grader';

const MAX_HELD = 100;

/** The plain values that a copy writes, then those that its functions find in global variables. */
export function valuesIn({ literals, functions }: Program): Value[] {
  const globals = [...functions.values()].flatMap((found) => found.globals);
  const held = new Set(globals.flatMap(({ value }) => leavesOf(value)));
  return [...new Set([...literals, ...[...held].slice(0, MAX_HELD)])];
}

function leavesOf(value: Value): Value[] {
  if (value === null) return [];
  if (isSequence(value)) return value.flatMap(leavesOf);
  if (value instanceof Map) return leavesOf([...(value as Map<Value, Value>)]);
  return typeof value === 'object' ? [] : [value];
}
