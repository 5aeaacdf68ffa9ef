import { isRecord } from '@nsi/core';

/** `card-row` gives `cardRow`. */
export const camelCase = (id: string): string =>
  id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** `landingRow` gives `landing_row`. */
export const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Options under their names in JavaScript: `max_steps` is `maxSteps`, unless `table` has it as it is. */
export function inCamelCase<T>(options: T, table: object = {}): T {
  if (!isRecord(options)) return options;
  const respell = (name: string): string =>
    name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const entries = Object.entries(options).map(([name, value]) => {
    // Given twice, the second spelling is left to be refused as unknown.
    const isKept = Object.hasOwn(table, name) || Object.hasOwn(options, respell(name));
    return [isKept ? name : respell(name), value];
  });
  return Object.fromEntries(entries) as T;
}
