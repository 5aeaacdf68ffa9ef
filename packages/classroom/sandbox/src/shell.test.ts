import { expect, test } from 'vitest';
import { Sandbox, Shell } from './index';

async function eventsOf(files, { typed = undefined, main = undefined, data = {} } = {}) {
  const events = [];
  const shell = new Shell((event) => events.push(event));
  await shell.start({ files, data, main }, typed);
  await shell.close();
  return events;
}

const printed = async (...args: Parameters<typeof eventsOf>) =>
  (await eventsOf(...args)).map(({ text = '' }) => text).join('');

test('the main program is found, and so is a module that was renamed when handed in', async () => {
  const files = {
    'outils (1).py': 'def f():\n    return __name__\n',
    'jeu.py': 'from outils import f\nprint(f(), __name__)\n',
  };
  expect(await printed(files)).toBe('outils __main__\n');
});

test('a given module can be the one that runs', async () => {
  const data = { 'jouer.py': new TextEncoder().encode('import code\nprint(code.N)') };
  expect(await printed({ 'code.py': 'N = 4' }, { data, main: 'jouer.py' })).toBe('4\n');
});

test('a command finds the functions of a program that cannot run, with no budget', async () => {
  const source =
    'def f(n):\n    """Compte."""\n    return sum(1 for _ in range(n))\ndef g(:\nwhile True: print(1)';
  expect(await printed({ 'a.py': source }, { typed: 'f(2_000_000)' })).toBe('2000000\n');
  expect(await printed({ 'a.py': source }, { typed: 'help(f)' })).toContain('Compte.');
});

test('the files that are written or removed are told', async () => {
  const source = 'import os\nos.remove("vieux")\nf = open("neuf", "w")\nf.write("a")';
  const data = { vieux: new Uint8Array(1), autre: new Uint8Array(1) };
  expect((await eventsOf({ 'a.py': source }, { data })).at(-1)).toEqual({
    failure: null,
    written: { vieux: null, neuf: btoa('a') },
  });
});

test.skipIf('Suspending' in WebAssembly)('where Python cannot wait, input() says so', async () => {
  const events = await eventsOf({ 'a.py': 'print(1)\ninput()' });
  expect(events.at(-1).failure).toMatchObject({ need: { kind: 'browser' }, frames: [{ line: 2 }] });
});

test('marking, in the same Python afterwards, has its own clock and chance', async () => {
  const source =
    'import datetime, random\ndef f():\n    return [str(datetime.datetime.now()), random.random()]';
  const marked = async () => {
    const sandbox = await Sandbox.open({ 'a.py': source }, { functions: ['f'] });
    const { repr } = await sandbox.call({ name: 'f', args: [] });
    await sandbox.close();
    return repr;
  };
  const before = await marked();
  const run = () => printed({ 'a.py': `${source}\nprint(f()[1])` });
  expect(await run()).not.toBe(await run());
  expect(await marked()).toBe(before);
});
