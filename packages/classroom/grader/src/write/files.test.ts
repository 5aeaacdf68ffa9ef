import { expect, test } from 'vitest';
import { elements, texts } from '../../fixtures/pages';
import { copy, failed, passed, report, saying, ungraded } from '../../fixtures/reports';
import { reportFiles } from './files';

const filesOf = (...copies) => Object.fromEntries(reportFiles(report(copies)));

test('every pupil has a page of her own, under a safe name', () => {
  const names = ['Élève A', 'eleve a', 'Élève A', 'Index', '../..', 'CON', '李', '𠀀'.repeat(300)];
  const files = filesOf(...names.map((name) => copy(name)));
  const pages = Object.keys(files).slice(0, -3);
  expect(pages.slice(0, -1)).toEqual([
    'Eleve-A.html',
    'eleve-a-2.html',
    'Eleve-A-2-2.html',
    'Index_.html',
    'copie.html',
    'CON_.html',
    '李.html',
  ]);
  expect(Buffer.byteLength(pages.at(-1))).toBeLessThan(255);
  for (const page of pages) expect(files['index.html']).toContain(`href="${page}"`);
});

test('Moodle’s homonyms go by their numbers', () => {
  const files = filesOf(copy('A', { moodleId: '7' }), copy('A', { moodleId: '9' }));
  expect(Object.keys(files).slice(0, 2)).toEqual(['A-7.html', 'A-9.html']);
  expect(files['notes.csv']).toMatch(/A \(7\);.*A \(9\);/s);
});

test('a pupil’s page has her mark and her faults, and nothing of the others', () => {
  const page = filesOf(copy('A'), copy('Voisin'))['A.html'];
  const { call, expected, got, assertion } = failed.counterexample;
  expect(texts(page, '.mark')).toEqual(['12,5 / 20']);
  expect(elements(page, '.verdict').map(({ attribs }) => attribs.id)).toEqual([failed.id]);
  expect(texts(page, 'pre')).toEqual(expect.arrayContaining([call, expected, got, assertion]));
  expect(texts(page, '.mistake')[0]).toContain(failed.mistake.name);
  expect(texts(page, 'li')).toEqual(expect.arrayContaining(report([]).notJudged));
  expect(texts(page, 'body')[0]).not.toMatch(/Voisin|undefined|false/);
  expect(page).not.toMatch(/src=|href="(?!#|data:)|url\(/);
});

test('the class page counts a mistake once for each pupil, and lists the copies to review', () => {
  const twice = copy('B', { tasks: [{ ...failed, id: 'somme' }, failed] });
  const page = filesOf(copy('A'), twice, ungraded('C'))['index.html'];
  const [commonest] = elements(page, '.commonest');
  expect(texts(commonest, 'td').slice(1)).toEqual(['2', 'A, B']);
  const [notice] = elements(page, '.notice');
  expect([texts(notice, 'a'), texts(notice, 'li')]).toEqual([['C'], ungraded('C').notes]);
  expect(texts(filesOf(ungraded('C'))['index.html'], 'dd')).toEqual(['1']);
});

test('a pupil sees all her drawings, and the class page her last', () => {
  const drawing = (colour) => ({ shapes: [{ type: 'dot', at: [0, 0], diameter: 9, colour }] });
  const tasks = [
    { ...failed, drawing: drawing('#111111') },
    { ...passed, drawing: drawing('#222222') },
  ];
  const files = filesOf(copy('A', { tasks }));
  expect(files['A.html']).toMatch(/111111.*222222/s);
  expect(files['index.html'].match(/111111|222222/g)).toEqual(['222222']);
});

test('a pupil’s text stays text', () => {
  const text = '"></pre></title><script>x</script>';
  const pages = Object.entries(filesOf(saying(text))).filter(([name]) => name.endsWith('.html'));
  expect(pages).toHaveLength(2);
  for (const [, page] of pages) {
    expect(texts(page, 'body')[0]).toContain(text);
    expect(page).not.toContain('<script');
  }
});
