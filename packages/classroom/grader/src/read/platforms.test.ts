import { all, notebook, zip } from '@nsi/build/copies';
import { describe, expect, test } from 'vitest';
import { readFiles } from './files';
import { causes } from './causes';
import { NOTES } from './notes';

const CODE = 'def f():\n    return 1\n';

const read = (files, options) => all(readFiles([{ path: 'c.zip', bytes: zip(files) }], options));
const dataOf = ({ data = {} }) =>
  Object.fromEntries(
    Object.entries(data).map(([path, text]) => [path, `${Buffer.from(text, 'base64')}`]),
  );
const namesOf = (copies) => copies.map(({ name }) => name);

describe('data files', () => {
  const one = async (files) => (await read(files, { single: true }))[0];

  test('go with the copy when a program may open them', async () => {
    const copy = await one({
      'jeu/a.py': `${CODE}open("mots.liste")`,
      'jeu/mots.liste': 'été',
      'jeu/niveaux/1.txt': '7\r\n',
      'jeu/capture.png': 'x',
    });
    expect(dataOf(copy)).toEqual({ 'mots.liste': 'été', 'niveaux/1.txt': '7\r\n' });
    expect(copy.review).toBeUndefined();
  });

  test('may be written by a notebook', async () => {
    const copy = await one({ 'a.ipynb': notebook('%%writefile n.txt\n7', CODE) });
    expect(dataOf(copy)).toEqual({ 'n.txt': '7\n' });
  });

  test('are left out when too big, with a flag only if the program names them', async () => {
    const big = 'x'.repeat(1_000_001);
    const unused = await one({ 'a.py': `${CODE}"fond.png"`, 'b.csv': big, 'fond.png': big });
    expect([unused.data, unused.review]).toEqual([undefined, undefined]);
    const needed = await one({ 'a.py': `${CODE}open("b.csv")`, 'b.csv': big });
    expect([needed.review, needed.notes[0].en]).toEqual([
      true,
      'Cannot read "b.csv": it is over 1 MB.',
    ]);
  });

  test('that the program names come first when there is no room for all', async () => {
    const files = [1, 2, 3, 4, 5, 6].map((n) => [`${n}.txt`, 'x'.repeat(1e6)]);
    const copy = await one({ 'a.py': `${CODE}open("6.txt")`, ...Object.fromEntries(files) });
    expect(Object.keys(copy.data)).toEqual(['6.txt', '1.txt', '2.txt', '3.txt', '4.txt']);
  });
});

describe('Capytale', () => {
  const report = (...lines) =>
    [
      'Archive créée le 01/02/2026 10:00:00',
      '',
      ...lines.map((line, at) => `${at + 1}/${lines.length} ${line}`),
    ].join('\r\n');
  const LEA = 'Léa Le Gall (1G2) : rendu';

  test('gives the teacher’s attached files to every copy', async () => {
    const copies = await read({
      'outils.py': Buffer.from('# é\n', 'latin1'),
      'mots.txt': 'a',
      'sujet.pdf': '%PDF-',
      'le-gall_lea.ipynb': notebook('import outils', CODE),
      'le-gall_lea(1).ipynb': notebook(CODE),
      'rapport.txt': report(LEA, 'Léa Le Gall (1G3 (NSI)) : corrigé (12 (bien) : oui)'),
    });
    expect(namesOf(copies).sort()).toEqual(['le-gall_lea', 'le-gall_lea(1)']);
    for (const copy of copies) {
      expect(dataOf(copy)).toEqual({ 'outils.py': '# é\n', 'mots.txt': 'a' });
      expect([Object.keys(copy.files).length, copy.review]).toEqual([1, undefined]);
    }
  });

  test('tells its report from an attached file of that name', async () => {
    const files = { 'rapport.txt': 'a', 'Le_Gall_Lea.py': CODE, 'rapport(1).txt': report(LEA) };
    expect((await read(files)).map(dataOf)).toEqual([{ 'rapport.txt': 'a' }]);
  });

  test('loses no pupil whose file it cannot name, or that the export failed on', async () => {
    const lines = [LEA, '王 芳 (1G2) : rendu', 'Tom Roux (1G2) : rendu (erreur)', '… (erreur)'];
    const copies = await read({
      'mots.txt': 'a',
      'le-gall_lea.py': CODE,
      'fang_wang.py': CODE,
      'rapport.txt': report(...lines),
    });
    expect(namesOf(copies)).toEqual(['fang_wang', 'le-gall_lea', 'Tom Roux', '4/4']);
    expect(copies[2].problem.en).toContain(causes.notExported().message);
  });
});

describe('Moodle', () => {
  const online = async (body, others) => {
    const page = `<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>${body}</body></html>`;
    return (await read({ 'A_1_assignsubmission_onlinetext/texte.html': page, ...others }))[0];
  };

  test.each([
    '<p dir="ltr">def f():</p>\n<p>&nbsp; &nbsp; return 1 &lt; 2</p>',
    '<div class="no-overflow">def f():<br />\n    return 1 &lt; 2<br /></div>',
    '<div><span>def</span> <span>f():</span></div><div>&#160;   <b>return</b> 1 &lt; 2</div>',
    '<p>Voici mon code :</p><pre class="language-python"><code>def f():\n    return 1 &lt; 2</code></pre><p>Merci</p>',
  ])('reads the online text %j', async (body) => {
    const { files, notes } = await online(body);
    expect(files).toEqual({ 'texte.py': 'def f():\n    return 1 < 2\n' });
    expect(notes[0]).toEqual(NOTES.onlineText);
  });

  test('does not take a word to the teacher for a program', async () => {
    const word = '<p>Je n’ai pas fini (désolée)</p>';
    expect((await online(word)).problem.en).toContain('no Python program');
    const { files } = await online(word, { 'A_1_assignsubmission_file/a.py': CODE });
    expect(files).toEqual({ 'a.py': CODE });
  });

  test('reads the default group, which has no number', async () => {
    const copies = await read({
      'Groupe par défaut_assignsubmission_file_a.py': CODE,
      'Groupe par défaut_assignsubmission_file_b.py': CODE,
    });
    expect(copies).toEqual([{ name: 'Groupe par défaut', files: { 'a.py': CODE, 'b.py': CODE } }]);
  });
});
