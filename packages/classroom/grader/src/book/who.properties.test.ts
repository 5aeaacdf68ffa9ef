// Generated classes, in which each copy's source says who wrote it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, graded, mark, work } from '../../fixtures/books';
import { formatReport, parseWorksheet } from '../write';
import {
  addCopies,
  addParticipants,
  assignCopy,
  bookReport,
  decide,
  parseClassList,
  setClassList,
} from '.';

const SEEDED = { seed: 25, numRuns: 120 };
const FIRST = ['Paul', 'Jean-Paul', 'Jean', 'Léa', 'Léa Anne', 'Anne', 'Martin'];
const LAST = ['MARTIN', 'MARTIN-DUPONT', 'DUPONT', 'LE GALL', 'PAUL', 'LIST', 'TOTAL', 'CLASSE'];

/** How a pupil's copy is named. The last one does not say for sure whose it is. */
const NAMINGS = {
  moodle: ({ first, last, id }) => ({ name: `${first} ${last}`, moodleId: id }),
  file: ({ first, last }) => ({ name: `${last}_${first}`.toLowerCase() }),
  decorated: ({ first, last }) => ({ name: `tp2_${first}_${last}` }),
  anonymous: ({ id }) => ({ name: `jeu${id}` }),
};

const LAYOUTS = [
  (rows) => [
    'Nom;Prénom;Né(e) le;Groupe',
    ...rows.map((p) => `${p.last};${p.first};${p.born};${p.group}`),
  ],
  (rows) => [
    'Liste des élèves',
    '',
    'N°\tÉlève\tNé(e) le',
    ...rows.map((p, at) => `${at + 1}\t${p.last} ${p.first}\t${p.born}`),
    '\tMoyenne\t',
  ],
  (rows) => [
    'Prénom,Nom de famille,Naissance',
    ...rows.flatMap((p) => [`${p.first},"${p.last}",${p.born}`, ',,']),
  ],
  (rows) => rows.map((p) => `${p.last};${p.first};${p.born}`),
  (rows) =>
    rows.flatMap((p, at) => [`${p.last} ${p.first} (${p.born})`, ...(at === 0 ? [''] : [])]),
];

const classes = fc
  .array(
    fc.record({
      first: fc.constantFrom(...FIRST),
      last: fc.constantFrom(...LAST),
      group: fc.constantFrom('', '1', '2'),
      naming: fc.constantFrom('absent', ...Object.keys(NAMINGS)),
      isListed: fc.constantFrom(true, true, true, false),
    }),
    { minLength: 2, maxLength: 12 },
  )
  .map((all) =>
    all.map((one, at) => ({
      ...one,
      id: `${at + 1}`,
      born: `${at + 10}/03/2009`,
      isListed: one.isListed || at === 0,
    })),
  );

const listsOf = (pupils) =>
  fc
    .tuple(fc.shuffledSubarray(pupils, { minLength: pupils.length }), fc.constantFrom(...LAYOUTS))
    .map(([order, layout]) => ({
      order,
      list: parseClassList(Buffer.from(layout(order).join('\r\n'))),
    }));

const sheetOf = (pupils, teamOf) =>
  parseWorksheet(
    Buffer.from(
      [
        `Identifier,Full name,Grade${teamOf ? ',Group' : ''}`,
        ...pupils.map(
          (p) => `Participant ${p.id},${p.first} ${p.last},${teamOf ? `,${teamOf(p)}` : ''}`,
        ),
      ].join('\n'),
    ),
  );

/** Gives each copy its author's number as a mark, so that a mark says where it comes from. */
function signed(...copies) {
  const book = bookOf(...copies.map(([author, names]) => work('', Number(author) + 10, names)));
  const authorOf = ({ copy }) => Number(/\d+/.exec(copy.files['jeu.py'])[0]) - 10;
  return book.copies.reduce((last, entry) => decide(last, entry.id, mark(authorOf(entry))), book);
}

const columnOf = (book) => formatReport(bookReport(book), 'pronote').split('\n').slice(0, -1);
const gradesOf = (sheet, book) =>
  `${sheet.fill(bookReport(book)).bytes}`
    .split('\n')
    .slice(1)
    .map((line) => line.split(',')[2])
    .map((grade) => grade && `${Number(grade)}`);

test('no mark lands on another pupil, and Pronote’s column has one line a pupil', () => {
  const cases = classes.chain((all) =>
    fc.tuple(fc.constant(all), listsOf(all.filter((one) => one.isListed)), fc.boolean()),
  );
  let given = 0;
  const holds = ([all, { order, list }, isSheetFirst]) => {
    const present = all.filter(({ naming }) => naming !== 'absent');
    const sheet = sheetOf(all);
    const steps = [
      (one) => setClassList(one, list),
      (one) => addParticipants(one, sheet.participants),
    ];
    const start = signed(...present.map((one) => [one.id, NAMINGS[one.naming](one)]));
    const book = (isSheetFirst ? steps.toReversed() : steps).reduce(
      (last, step) => step(last),
      start,
    );
    const column = columnOf(book);
    expect(column).toHaveLength(order.length);
    for (const [at, line] of column.entries()) expect(['', 'N.Rdu', order[at].id]).toContain(line);
    for (const [at, grade] of gradesOf(sheet, book).entries()) {
      expect(all[at].naming === 'moodle' ? [all[at].id] : ['', all[at].id]).toContain(grade);
    }
    given += column.filter((line) => /\d/.test(line)).length;
  };
  fc.assert(fc.property(cases, holds), SEEDED);
  expect(given).toBeGreaterThan(SEEDED.numRuns);
});

test('a team’s mark goes to its members only, whatever its number', () => {
  const holds = ([all, { order, list }]) => {
    const teamOf = ({ group }) => (group === '' ? 'Default group' : `Team ${group}`);
    const sheet = sheetOf(all, teamOf);
    const start = signed(
      ['1', { name: 'Team 1', moodleId: '2' }],
      ['2', { name: 'Team 2', moodleId: '1' }],
    );
    const book = addParticipants(start, sheet.participants);
    expect(gradesOf(sheet, book)).toEqual(all.map(({ group }) => group));
    for (const [at, line] of columnOf(setClassList(book, list)).entries()) {
      expect(['', order[at].group || 'N.Rdu']).toContain(line);
    }
  };
  const cases = classes.chain((all) => fc.tuple(fc.constant(all), listsOf(all)));
  fc.assert(fc.property(cases, holds), SEEDED);
});

test('each mark follows its pupil into a list in another order and layout', () => {
  const holds = ([first, second]) => {
    const copies = first.order.map((one) => [one.id, NAMINGS.anonymous(one)]);
    let book = setClassList(signed(...copies), first.list);
    for (const [at, { label }] of bookReport(book).copies.slice(0, copies.length).entries()) {
      const { id } = book.copies.find(({ copy }) => copy.name === `jeu${first.order[at].id}`);
      book = assignCopy(book, id, [label]);
    }
    expect(columnOf(setClassList(book, second.list))).toEqual(second.order.map(({ id }) => id));
  };
  const cases = classes.chain((all) => fc.tuple(listsOf(all), listsOf(all)));
  fc.assert(fc.property(cases, holds), { ...SEEDED, numRuns: 30 });
});

test('late copies take nobody’s copy away', () => {
  const holds = ([all, { list }]) => {
    const book = setClassList(signed(...all.map((one) => [one.id, NAMINGS.decorated(one)])), list);
    const late = all.map(({ id }) => work(`late${id}`));
    expect(columnOf(graded(addCopies(book, late).book))).toEqual(columnOf(book));
  };
  const cases = classes.chain((all) => fc.tuple(fc.constant(all), listsOf(all)));
  fc.assert(fc.property(cases, holds), { ...SEEDED, numRuns: 30 });
});
