import { rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { all, folderOf, notebook, zip } from '@nsi/build/copies';
import { describe, expect, test } from 'vitest';
import { readCopies } from '../node/read-copies';
import { readFiles } from './files';
import { cannotRead, causes } from './causes';
import { LIMITS } from './limits';

const CODE = 'def f():\n    return 1\n';

const read = (given, options) => all((given[0]?.bytes ? readFiles : readCopies)(given, options));
const dropped = (files) =>
  Object.entries(files).map(([path, bytes]) => ({
    path: `classe/${path}`,
    bytes: Buffer.from(bytes),
  }));

const zipOf = (files, options) => fileOf('classe.zip', zip(files, options));
const fileOf = (name, bytes) => join(folderOf({ [name]: bytes }), name);
const outline = (copies) => copies.map(({ name, files }) => [name, ...Object.keys(files)]);

describe.each([
  ['folder', folderOf],
  ['zip', zipOf],
  ['folder given as bytes', dropped],
  ['zip given as a Blob', (files) => [{ path: 'classe.zip', bytes: new Blob([zip(files)]) }]],
])('a %s', (_kind, make) => {
  test('has one copy for each entry, in natural order, inside its wrapping folders', async () => {
    const copies = await read(
      make({
        'NSI/rendus/c10.PY': CODE,
        'NSI/rendus/c2.ipynb': notebook(CODE),
        'NSI/rendus/c3.v2/main.py': CODE,
        'NSI/rendus/c3.v2/lib/outils.py': CODE,
        'NSI/rendus/c4.zip': zip({ 'projet/a.py': CODE, 'projet/b.zip': zip({ 'c.py': CODE }) }),
        'NSI/rendus/__pycache__/c10.cpython-311.pyc': 'x',
        'NSI/rendus/.ipynb_checkpoints/c2.ipynb': 'x',
        'NSI/Thumbs.db': 'x',
        '__MACOSX/NSI/._c10.py': 'x',
        '.DS_Store': 'x',
      }),
    );
    expect(outline(copies)).toEqual([
      ['c2', 'c2.py'],
      ['c3.v2', 'lib/outils.py', 'main.py'],
      ['c4', 'a.py', 'b/c.py'],
      ['c10', 'c10.py'],
    ]);
    expect(copies.filter((copy) => copy.notes || copy.problem)).toEqual([]);
  });

  test('groups Moodle’s entries by participant', async () => {
    const copies = await read(
      make({
        'Élève A_11_assignsubmission_file/jeu.py': CODE,
        'Élève A_12_assignsubmission_file_/jeu.zip': zip({ 'jeu.py': CODE }),
        'Élève_B_13_assignsubmission_file_jeu_1.py': CODE,
        'Élève_B_13_assignsubmission_file_outils.py': CODE,
        'Élève_B_13_assignsubmission_onlinetext/onlinetext.html': 'Bonjour',
      }),
    );
    const byId = Object.fromEntries(copies.map((copy) => [copy.moodleId, outline([copy])[0]]));
    expect(byId).toEqual({
      11: ['Élève A', 'jeu.py'],
      12: ['Élève A', 'jeu.py'],
      13: ['Élève_B', 'jeu_1.py', 'outils.py'],
    });
  });

  test('does not take a class’s only pupil for a wrapping folder', async () => {
    const moodle = {
      'A_1_assignsubmission_file/a.py': CODE,
      'A_1_assignsubmission_file/b.py': CODE,
    };
    const capytale = { 'nom_a/a.py': CODE, 'nom_a/b.py': CODE, 'rapport.txt': '' };
    expect(outline(await read(make(moodle)))).toEqual([['A', 'a.py', 'b.py']]);
    expect(outline(await read(make(capytale)))).toEqual([['nom_a', 'a.py', 'b.py']]);
  });

  test('is one copy with `single`, and says so when it looks like one', async () => {
    const path = make({ 'main.py': `from outils import *\n${CODE}`, 'outils.py': CODE });
    const [single] = await read(path, { single: true });
    expect(Object.keys(single.files)).toEqual(['main.py', 'outils.py']);
    const [main] = await read(path);
    expect([main.review, main.notes[0].en]).toEqual([true, expect.stringContaining('--single')]);
  });

  test('tells homonyms apart, and composes names', async () => {
    const copies = await read(make({ 'e\u0301.py': CODE, 'é.ipynb': notebook(CODE) }));
    expect(copies.map(({ name, review }) => [name, review])).toEqual([
      ['é', true],
      ['é', true],
    ]);
    expect(copies[1].notes[0].en).toContain('é.py');
  });

  const nested = (depth) =>
    depth === 0 ? zip({ 'a.py': CODE }) : zip({ 'a.zip': nested(depth - 1) });
  const many = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.py`, CODE]));
  const moodle = { 'A_1_assignsubmission_file_a.py': CODE, 'B_2_assignsubmission_file_b.py': CODE };

  test.each(
    [
      ['a.pdf', '%PDF-1.7', 'only: a.pdf'],
      ['a.py', '%PDF-1.7', 'not a plain text file'],
      ['a.py', zip({ 'word/document.xml': '' }), 'not a plain text file'],
      ['a.py', ' \r\n', 'empty'],
      ['a/', '', 'empty'],
      ['a.py', '#'.repeat(1_000_001), 'over 1 MB'],
      ['a.ipynb', notebook(CODE).slice(0, -9), 'notebook is damaged'],
      ['a.zip', zip({ 'a.py': CODE }).subarray(0, 60), 'archive is damaged'],
      ['a.zip', nested(3), 'over 3 levels'],
      ['a.zip', zip(many), 'over 200 files'],
      ['a.zip', zip(moodle), 'whole class'],
      ['a.rar', 'Rar!', 'only zip'],
    ].map(([name, content, cause]) => [name, cause, content]),
  )('lists %s (%s), at no cost to the next copy', async (name, cause, content) => {
    const [bad, good] = await read(make({ [name]: content, 'b.py': CODE }));
    expect(bad).toMatchObject({
      name: 'a',
      files: {},
      problem: { en: expect.stringContaining(cause) },
    });
    expect(good).toEqual({ name: 'b', files: { 'b.py': CODE } });
  });
});

test('grades what can be read of a copy, and flags it', async () => {
  const [copy] = await read(folderOf({ 'a.py': CODE, 'b.zip': 'PK', 'c.png': 'x' }), {
    single: true,
  });
  expect(copy).toMatchObject({ files: { 'a.py': CODE }, review: true });
  expect(copy.notes.map(({ en }) => en)).toEqual([
    'Cannot read "b.zip": the archive is damaged.',
    'Files not graded: c.png.',
  ]);
});

test.each(['jeu.py.txt', 'jeu.txt', 'jeu'])('reads a program saved as %s', async (name) => {
  expect(await read(fileOf(name, CODE))).toMatchObject([
    { name: 'jeu', files: { 'jeu.py': CODE } },
  ]);
});

test('a stray NUL does not make a program binary', async () => {
  const copies = await read(
    folderOf({ 'a.py': `\0\n${CODE}`, 'b.ipynb': `${notebook(CODE)}\0`, 'c.py': 'GIF\0x' }),
  );
  expect(outline(copies)).toEqual([['a', 'a.py'], ['b', 'b.py'], ['c']]);
});

test('keeps a script and a notebook of the same name', async () => {
  const [copy] = await read(zipOf({ 'a.py': CODE, 'a.ipynb': notebook('x = 1') }), {
    single: true,
  });
  expect(Object.values(copy.files).sort()).toEqual([CODE, 'x = 1\n']);
});

test.each([
  ['cp437', 'Zoé Maël'],
  ['cp850', 'Èlève Zoé'],
  ['utf8', 'Zoé Maël'.normalize('NFD')],
])('reads names in %s with no flag, and backslashes', async (encoding, name) => {
  const raw = iconv.encode(name, encoding).toString('latin1');
  const blank = '@'.repeat(raw.length);
  const bytes = zip({ [`${blank}\\a.py`]: CODE, '../../z.py': CODE }).toString('latin1');
  const copies = await read(fileOf('c.zip', Buffer.from(bytes.replaceAll(blank, raw), 'latin1')));
  expect(outline(copies).sort()).toEqual(
    [
      [name.normalize(), 'a.py'],
      ['z', 'z.py'],
    ].sort(),
  );
});

test.each([
  ['a wrong checksum', 16, 1, causes.damagedZip()],
  ['a size that lies', 24, 3, causes.damagedZip()],
  ['a bomb', 24, 2 ** 31, causes.tooBig(LIMITS.source)],
  ['a password', 8, 0x80001, causes.encrypted()],
  ['another compression', 8, 0xe0000, causes.compression()],
])('an entry with %s costs only its own copy', async (_fault, offset, value, cause) => {
  const bytes = zip({ 'a.py': CODE, 'b.py': CODE });
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset);
  const [bad, good] = await read(fileOf('c.zip', bytes));
  expect([bad.problem, good.files]).toEqual([cannotRead('a.py', cause), { 'b.py': CODE }]);
});

test('refuses a class that is absent, empty, damaged or too big', async () => {
  const huge = fileOf('huge.zip', '');
  truncateSync(huge, 2_000_000_001);
  const crowded = zip({ 'a.py': CODE, 'b.py': CODE });
  for (const back of [12, 14]) crowded.writeUInt16LE(50_001, crowded.length - back);
  const crowd = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.py`, '']));
  for (const [path, cause] of [
    [join(folderOf({}), 'absent'), 'does not exist'],
    [folderOf({ '.DS_Store': '' }), 'holds no copy'],
    [fileOf('c.zip', 'hello'), 'damaged'],
    [huge, 'over 2000 MB'],
    [fileOf('c.zip', crowded), 'over 50000 files'],
    [zipOf(crowd, { level: 0 }), 'over 2000 copies'],
    [[], 'expected paths'],
  ]) {
    await expect(readCopies(path)).rejects.toMatchObject({
      code: 'bad-file',
      message: expect.stringContaining(cause),
    });
  }
});

test('reads a copy only when its turn comes', async () => {
  const folder = folderOf({ 'a.py': CODE, 'b.py': CODE, 'c.py': CODE });
  const copies = await readCopies(folder);
  const turns = copies[Symbol.asyncIterator]();
  await turns.next();
  writeFileSync(join(folder, 'b.py'), 'x = 2');
  rmSync(join(folder, 'c.py'));
  expect(copies.count).toBe(3);
  expect((await turns.next()).value.files).toEqual({ 'b.py': 'x = 2' });
  expect((await turns.next()).value.problem.en).toContain('does not exist');
});

test('never takes a report for a copy, nor a copy for a report', async () => {
  const folder = folderOf({
    'a.py': CODE,
    'b/b.py': CODE,
    'b/b.html': '',
    'new/': '',
    'feuille.csv': '',
    'old/run1/index.html': '',
    'old/run1/notes.csv': '',
    'old/run1/results.json': '',
    'old/run1/a.html': '',
  });
  const except = ['new', 'b', 'feuille.csv', 'absent'].map((name) => join(folder, name));
  const expected = [
    ['a', 'a.py'],
    ['b', 'b.py'],
  ];
  expect(outline(await read(folder, { except }))).toEqual(expected);
  // As a shell's * would name them.
  const star = ['new', 'a.py', 'a.py', 'feuille.csv'].map((name) => join(folder, name));
  expect(outline(await read(star, { except }))).toEqual([['a', 'a.py']]);
});

test.skipIf(process.platform === 'win32')(
  'follows a link to a copy, but none inside one',
  async () => {
    const target = fileOf('corrigé.py', CODE);
    const folder = folderOf({ 'b/': '' });
    symlinkSync(target, join(folder, 'a.py'));
    symlinkSync(target, join(folder, 'b', 'b.py'));
    const [a, b] = await read(folder);
    expect([a.files, b.problem.en]).toEqual([
      { 'a.py': CODE },
      expect.stringContaining(causes.special().message),
    ]);
  },
);

test('files given as bytes may be loose, and may come with an earlier report', async () => {
  const report = { 'r/index.html': '', 'r/notes.csv': '', 'r/results.json': '', 'r/a.html': '' };
  const files = dropped({ 'a.py': CODE, 'b.py': CODE, ...report });
  const loose = files.map(({ path, bytes }) => ({ path: path.replace('classe/', ''), bytes }));
  for (const given of [files, loose]) {
    expect(outline(await read(given))).toEqual([
      ['a', 'a.py'],
      ['b', 'b.py'],
    ]);
  }
  expect(outline(await read(loose, { single: true }))).toEqual([['a', 'a.py', 'b.py']]);
  await expect(readFiles([{ path: 'a.py', bytes: CODE }])).rejects.toThrow('{ path, bytes }');
  await expect(readFiles(dropped(report))).rejects.toThrow(causes.noCopy().message);
});
