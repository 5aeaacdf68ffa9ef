import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { connect4 } from './index';
import right from './connect4/solutions?python';

const [solution] = Object.values(right);
const copyOf = (name, rest) => ({ name, files: { 'p4.py': `${solution}\n${rest}` } });

// Its report quotes what it finds around it, so any trace of another copy would show there.
const witness = copyOf(
  'witness',
  `def genere_grille():
    import builtins, linecache, math, os, random, sys
    raise ValueError(os.listdir("."), os.listdir("/tmp"), os.open("mine", os.O_CREAT), math.pi,
        random.random(), len(sys.modules), hasattr(builtins, "trace"), list(linecache.cache), id([]))`,
);

const vandal = copyOf(
  'vandal',
  `import builtins, gc, json, linecache, math, os, random, shutil, sys, fractions
builtins.trace = math.pi = 3
random.random = lambda: 0
linecache.cache["p4.py"] = (1, None, ["trace"], "p4.py")
kept = [open(path, "w") for path in ("trace", "/tmp/trace", "/sandbox/library/turtle.py")]
open("/lib/python314.zip", "w")
os.chdir("/tmp")
gc.disable()
sys.monitoring.register_callback(3, sys.monitoring.events.JUMP, None)
sys.modules["_runtime.values"].MAX_ITEMS = 0
builtins.sum = builtins.abs = None`,
);

test("a copy's report is the same alone, first, last, and after one that tampers", async () => {
  const mark = async (copies) => (await grade(connect4, copies, { jobs: 1, stage: 2 })).copies;
  const [alone] = await mark([witness]);
  expect(JSON.stringify(alone)).toContain('3.14159');
  const plain = copyOf('plain', '');
  const reports = await mark([witness, vandal, witness, vandal, plain, witness]);
  expect(reports.filter(({ name }) => name === 'witness')).toEqual([alone, alone, alone]);
  expect(reports[4].mark).toBe(20);
});
