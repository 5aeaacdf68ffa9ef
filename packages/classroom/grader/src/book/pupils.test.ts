import { refusal } from '@nsi/build/refusal';
import { describe, expect, test } from 'vitest';
import {
  bookOf,
  comment,
  decided,
  EMPTY,
  graded,
  mark,
  marksOf,
  rowOf,
  score,
  withCopies,
  work,
} from '../../fixtures/books';
import {
  addCopies,
  addCopyFor,
  addParticipants,
  assignCopy,
  bookReport,
  changeSettings,
  confirmCopies,
  findPupil,
  removeCopy,
  setClassList,
} from '.';

const listed = (book, ...names) =>
  setClassList(
    book,
    names.map((name) => (name.name ? name : { name })),
  );
const problemsOf = (book) => bookReport(book).problems.map(({ kind }) => kind);
const given = (book, copy, ...names) => assignCopy(book, findPupil(book, copy), names);

describe('copies', () => {
  const BOOK = bookOf(work('Léa Martin', 6), work('Tom Petit'));

  test('a class updates its pupils, and keeps the others', () => {
    const intake = addCopies(BOOK, [work('MARTIN Lea'), work('Zoé Roux', 0)]);
    expect(intake).toMatchObject({ added: ['Zoé Roux'], replaced: ['MARTIN Lea'] });
    expect(marksOf(graded(intake.book))).toEqual([
      ['MARTIN Lea', 20],
      ['Tom Petit', 20],
      ['Zoé Roux', 12],
    ]);
  });

  test('a loose file replaces nothing', () => {
    expect(() => addCopies(BOOK, [work('tom_petit', 3)], { loose: true })).toThrow(
      refusal('bad-pupil'),
    );
    expect(addCopies(BOOK, [work('tom_petit')], { loose: true }).unchanged).toHaveLength(1);
  });

  test('the class’s zip does not bring back a version that she replaced', () => {
    const late = graded(addCopyFor(BOOK, 'martin léa', work('retard')).book);
    const again = addCopies(late, [work('Léa Martin', 6)]);
    expect([again.outdated, rowOf(again.book, 'Léa').mark]).toEqual([['Léa Martin'], 20]);
    expect(rowOf(withCopies(late, work('Léa Martin', 7)), 'Léa').mark).toBe(12);
  });

  test('part of a name is not enough to replace a copy', () => {
    expect(() => addCopyFor(BOOK, 'Léa', work('retard'))).toThrow(refusal('bad-pupil'));
  });

  test('homonyms are kept apart, and the refusal says how to name each', () => {
    const twins = [
      work('Léa Martin', 6, { moodleId: '7' }),
      work('Léa Martin', 10, { moodleId: '9' }),
    ];
    const book = withCopies(bookOf(...twins), twins[1]);
    expect(() => findPupil(book, 'lea martin')).toThrow('"Léa Martin (7)", "Léa Martin (9)"');
    expect(marksOf(decided(book, 'Léa Martin (9)', mark(1)))).toEqual([
      ['Léa Martin (7)', 12],
      ['Léa Martin (9)', 1],
    ]);
    const plain = [work('Léa', 6), work('Léa')];
    expect(marksOf(withCopies(bookOf(...plain), ...plain)).map(([label]) => label)).toEqual([
      'Léa (c1)',
      'Léa (c2)',
    ]);
  });

  test('a stray file is taken out', () => {
    expect(marksOf(removeCopy(BOOK, findPupil(BOOK, 'Tom')))).toEqual([['Léa Martin', 12]]);
  });
});

describe('the class list', () => {
  test('gives the order, matches any spelling, and shows who handed in nothing', () => {
    const book = listed(
      bookOf(work('lea_martin', 6), work('Jean-Noel-Dupre')),
      'MARTIN Léa',
      'ROUX Zoé',
      'DUPRÉ Jean-Noël',
    );
    expect(marksOf(book)).toEqual([
      ['MARTIN Léa', 12],
      ['ROUX Zoé', null],
      ['DUPRÉ Jean-Noël', 20],
    ]);
    expect([rowOf(book, 'Zoé').state, problemsOf(book)]).toEqual(['absent', []]);
  });

  test('without one, the order is by surname', () => {
    const names = ['Zoé Albert', 'bernard_yves', 'Anne Marie ÉCLAIR', 'FAURE Alain'];
    expect(marksOf(bookOf(...names.map((name) => work(name)))).map(([label]) => label)).toEqual(
      names,
    );
  });

  test('an ambiguous name is reported until she settles it', () => {
    const book = listed(bookOf(work('martin')), 'MARTIN Léa', 'MARTIN Tom');
    expect(marksOf(book)).toEqual([
      ['MARTIN Léa', null],
      ['MARTIN Tom', null],
      ['martin', 20],
    ]);
    expect(problemsOf(book)).toEqual(['ambiguous', 'ambiguous', 'unlisted']);
    const settled = given(book, 'martin', 'Tom');
    expect([marksOf(settled), problemsOf(settled)]).toEqual([
      [
        ['MARTIN Léa', null],
        ['MARTIN Tom', 20],
      ],
      [],
    ]);
  });

  test('homonyms on the list are never guessed', () => {
    const book = listed(bookOf(work('Léa Martin')), 'MARTIN Léa', 'MARTIN Léa');
    expect(bookReport(book).copies.map(({ state }) => state)).toEqual([
      'unsure',
      'unsure',
      'graded',
    ]);
    expect(marksOf(given(book, 'Léa Martin (c1)', 'MARTIN Léa (p2)'))).toEqual([
      ['MARTIN Léa (p1)', null],
      ['MARTIN Léa (p2)', 20],
    ]);
  });

  test('decisions outlast a list that comes, changes and goes', () => {
    let book = listed(
      decided(bookOf(work('Léa Martin')), 'Léa', mark(15)),
      'MARTIN Léa',
      'ROUX Zoé',
    );
    book = listed(decided(book, 'Zoé', mark(0)), 'Zoe Roux', 'Lea Martin');
    expect(marksOf(book)).toEqual([
      ['Zoe Roux', 0],
      ['Lea Martin', 15],
    ]);
    expect(marksOf(listed(book))).toEqual([
      ['Léa Martin', 15],
      ['Zoe Roux', 0],
    ]);
  });

  test('a zero given for no copy is flagged when one comes', () => {
    const book = decided(listed(EMPTY, 'ROUX Zoé'), 'Zoé', mark(0));
    const late = graded(addCopyFor(book, 'Zoé', work('retard')).book);
    expect(rowOf(late, 'Zoé')).toMatchObject({ mark: 0, autoMark: 20, review: true });
  });
});

describe('groups', () => {
  const inGroup = (group, ...names) => names.map((name) => ({ name, group }));

  test('a list’s column proposes a member’s copy, or the group’s', () => {
    const proposed = listed(
      bookOf(work('Léa', 6), work('groupe2')),
      ...inGroup('1', 'Léa', 'Tom'),
      ...inGroup('2', 'Ana', 'Zoé'),
    );
    expect(marksOf(proposed).map(([, one]) => one)).toEqual([12, null, null, null, 20]);
    const book = confirmCopies(proposed);
    expect(marksOf(book).map(([, one]) => one)).toEqual([12, 12, 20, 20]);
    const changed = decided(decided(book, 'Groupe 2', mark(18)), 'Zoé', mark(14));
    expect(marksOf(decided(changed, 'Léa', mark(5))).map(([, one]) => one)).toEqual([
      5, 12, 18, 14,
    ]);
  });

  test('a half-class shares nothing, and two copies in a group are not chosen between', () => {
    const seven = inGroup('NSI1', 'Léa', 'Tom', 'Ana', 'Zoé', 'Max', 'Eva', 'Luc');
    expect(rowOf(listed(bookOf(work('Léa')), ...seven), 'Tom').state).toBe('absent');
    expect(
      rowOf(listed(bookOf(work('Léa'), work('Ana', 6)), ...seven.slice(0, 3)), 'Tom').state,
    ).toBe('unsure');
  });

  test('a worksheet’s team gets its copy, whose number is no participant’s', () => {
    const participants = [
      { name: 'Léa Martin', moodleId: '1', group: 'Groupe A' },
      { name: 'Tom Petit', moodleId: '2', group: 'Groupe A' },
      { name: 'Zoé Roux', moodleId: '3', group: 'Groupe par défaut' },
    ];
    const team = bookOf(work('Groupe A', 10, { moodleId: '3' }));
    for (const book of [team, listed(team, 'MARTIN Léa Anne', 'PETIT Tom', 'ROUX Zoé')]) {
      const rows = bookReport(confirmCopies(addParticipants(book, participants))).copies;
      expect(rows.map((row) => [row.moodleId, row.mark])).toEqual([
        ['1', 20],
        ['2', 20],
        ['3', null],
      ]);
    }
  });

  test('the pupils of a wrong worksheet are taken back', () => {
    const book = bookOf(work('Léa'));
    expect(listed(addParticipants(book, [{ name: 'Zoé Roux', moodleId: '3' }]))).toEqual(book);
  });

  test('she forms one and takes it back, and an oral stays its pupil’s', () => {
    let book = changeSettings(bookOf(work('Léa'), work('Tom', 6)), { criteria: { Oral: 5 } });
    book = decided(
      decided(book, 'Léa', score('Oral', 5)),
      'Tom',
      score('Oral', 0),
      comment('Seul'),
    );
    const group = given(book, 'Léa', 'Léa', 'Tom', 'Zoé');
    expect([marksOf(group), problemsOf(group)]).toEqual([
      [
        ['Léa', 20],
        ['Tom', 16],
        ['Zoé', null],
      ],
      ['unused'],
    ]);
    expect(marksOf(given(group, 'Léa'))).toEqual(marksOf(book));
    expect(rowOf(given(group, 'Léa'), 'Tom').comment).toBe('Seul');
  });

  test('a copy named after its authors is given to them', () => {
    expect(
      marksOf(given(bookOf(work('dupont_martin')), 'dupont_martin', 'Dupont', 'Martin')),
    ).toEqual([
      ['Dupont', 20],
      ['Martin', 20],
    ]);
  });
});
