import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from './index';

test.each([
  'R.random()',
  'R.getrandbits(40)',
  'R.randint(1, 10**9)',
  'R.gauss(0, 1)',
  'R.sample(range(99), 9)',
  'hash(R.getstate()[1])',
  'R.seed(5) or R.random()',
  'R.setstate(Random(5).getstate()) or R.random()',
])('%s follows the seed of its call, from the first one', async (draw) => {
  const source = `import random as module
from random import *
def quiet(): pass
def dotted(): return ${draw.replaceAll('R.', 'module.')}
def bare(): return ${draw.replaceAll('R.', '')}
def own(n):
    R = Random(n)
    return ${draw}`;
  for (const name of ['dotted', 'bare']) {
    const sandbox = await Sandbox.open({ 'a.py': source }, { functions: ['quiet', name, 'own'] });
    onTestFinished(() => sandbox.close());
    const seeds = [7, 8, 7];
    await sandbox.call({ name: 'quiet', seed: 1 });
    const drawn = await sandbox.callAll(seeds.map((seed) => ({ name, seed })));
    const wanted = await sandbox.callAll(seeds.map((seed) => ({ name: 'own', args: [seed] })));
    expect(drawn[0].error).toBeUndefined();
    expect(drawn.map(({ result }) => result)).toEqual(wanted.map(({ result }) => result));
    await sandbox.close();
  }
});

test.each(['seed() or random()', 'Random().random()'])(
  '%s differs each time, and is repeatable',
  async (draw) => {
    const source = `from random import *\ndef f(): return {${draw} for _ in range(9)}`;
    const sandbox = await Sandbox.open({ 'a.py': source }, { functions: ['f'] });
    onTestFinished(() => sandbox.close());
    const [first, second] = await sandbox.callAll([{ name: 'f' }, { name: 'f' }]);
    expect(first.result.size).toBe(9);
    expect(second.result).toEqual(first.result);
  },
);
