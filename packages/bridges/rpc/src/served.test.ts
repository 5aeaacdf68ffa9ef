import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import createServer from './server';

const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'system.methods' });
const methods = JSON.parse(createServer()(request)).result;

// Calls name their parameters, so renaming one in a package would break a Python program.
test('every method of release 0.1 keeps its name and its parameters', () => {
  const lines = readFileSync(new URL('../fixtures/release-0.1.txt', import.meta.url), 'utf8');
  for (const line of lines.trim().split('\n')) {
    const [name, ...released] = line.split(' ');
    const method = methods.find((each) => each.name === name);
    const names = released.map((parameter) => parameter.replace('?', ''));
    expect(method?.parameters.slice(0, names.length), name).toEqual(names);
    const required = released.filter((parameter) => !parameter.endsWith('?')).length;
    expect(method.required, name).toBeLessThanOrEqual(required);
    expect(method.summary, name).not.toBe('');
  }
});

test('a class, or a function that takes a function, is not served', () => {
  const names = methods.map(({ name }) => name);
  for (const name of ['turtle.Turtle', 'grid.shortestPath']) expect(names).not.toContain(name);
});
