import { expect, test, vi } from 'vitest';
import { Sandbox } from '../index';
import { nodeHost } from './node/host';

const started = vi.spyOn(nodeHost, 'start');

async function outcomeOf(source, data) {
  const sandbox = await Sandbox.open({ 'main.py': 'def f(): pass' }, { functions: ['f'], data });
  const outcome = await sandbox.call({ name: 'f', source });
  await sandbox.close();
  return outcome;
}

const SURVEY = `import builtins, gc, json, linecache, math, os, random, sys, time
def entry(path):
    status = os.lstat(path)
    isFile = os.path.isfile(path) and not os.path.islink(path)
    return path, status.st_mode, status.st_mtime, status.st_ino, isFile and hash(open(path, "rb").read())
paths = [f"{folder}/{name}" for top in ("/copy", "/tmp", "/home", "/lib", "/sandbox", "/dev")
    for folder, folders, names in os.walk(top) for name in folders + names]
[[entry(path) for path in paths], os.listdir("/"), os.getcwd(), os.listdir("/proc/self/fd"),
  os.open("/tmp/new", os.O_CREAT), os.write(1, b"x"), dict(os.environ), sorted(sys.modules), sys.path,
  sorted(vars(builtins)), len("ab"), math.pi, random.random(), time.time(), list(linecache.cache),
  json.dumps(1), gc.get_count(), id(object()), id(bytes(10**6))]`;

test.each([
  ['globals and builtins', 'import builtins, math; builtins.len = builtins.mark = 0; math.pi = 3'],
  ['modules', 'import sys, fractions; sys.path.append("/x"); del sys.modules["random"]'],
  [
    'the step count',
    'import signal, sys; signal.signal(63, signal.SIG_IGN); sys.settrace(lambda *_: None)',
  ],
  ['the environment', 'import os, gc; os.environ["A"] = "1"; gc.disable()'],
  ['lines of source', 'import linecache; linecache.cache["main.py"] = (1, None, ["x"], "main.py")'],
  [
    'new files',
    'import os; os.makedirs("/a/b"); os.symlink("/a", "/tmp/l"); open("x", "w").write("x")',
  ],
  [
    'the library',
    'open("/lib/python314.zip", "r+b").write(bytes(99)); open("/sandbox/library/turtle.py", "w")',
  ],
  [
    'folders',
    'import os, shutil; shutil.rmtree("/sandbox"); os.rename("/lib", "/tmp/lib"); os.chmod("/tmp", 0)',
  ],
  ['the current folder', 'import os; os.chdir("/home"); os.utime("/home/web_user", (1, 1))'],
  [
    'descriptors',
    'import os; os.pipe(); os.dup2(os.open("x", os.O_CREAT), 1); os.close(2); os.unlink("/dev/null")',
  ],
  ['the room for files', 'open("x", "wb").truncate(64 * 2**20)'],
  ['memory', 'l = [bytes([n % 256]) * 1000 for n in range(20_000)]'],
])('a copy that tampers with %s leaves no trace, in the same Python', async (_, source) => {
  const before = await outcomeOf(SURVEY);
  expect(before.error).toBeUndefined();
  started.mockClear();
  expect((await outcomeOf(source, { 'notes.txt': new Uint8Array(3) })).error).toBeUndefined();
  expect(await outcomeOf(SURVEY)).toEqual(before);
  expect(started).not.toHaveBeenCalled();
});

test.each([
  ['grown much', 'len(bytes(10**8))'],
  ['used ctypes', 'import importlib; importlib.import_module("ctypes").pythonapi.PyGC_IsEnabled()'],
])('a Python that has %s is replaced by one that answers alike', async (_, source) => {
  const before = await outcomeOf(SURVEY);
  started.mockClear();
  expect((await outcomeOf(source)).error).toBeUndefined();
  expect(await outcomeOf(SURVEY)).toEqual(before);
  expect(started).toHaveBeenCalledOnce();
});
