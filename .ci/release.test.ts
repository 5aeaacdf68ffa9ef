// What users made with release 0.1 opens whole. That release wrote these files: never rewrite them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Match } from '@nsi/core';
import { formatReport, reportFiles } from '@nsi/grader';
import * as platformer from '@nsi/platformer';
import { expect, test } from 'vitest';

const FOLDER = '.ci/fixtures/release-0.1';
const read = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8');
const results = JSON.parse(read('results.json'));

const marksOf = ({ copies }) =>
  copies.map(({ name, mark, outOf, review, tasks }) => [
    { name, mark, outOf, review },
    tasks.map(({ id, status, reason, points, maxPoints }) => ({
      id,
      status,
      reason,
      points,
      maxPoints,
    })),
  ]);
/** Each row's name and mark. */
const rowsOf = (csv) =>
  csv
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(';', 3));

test('a save, and a level played with its moves, end as they did', () => {
  const saved = Match.load(platformer, read('platformer.save.json'));
  const match = new Match(platformer, { levels: [read('level.txt')] });
  for (const action of saved.actions) match.play(action);
  for (const each of [saved, match]) {
    expect(each.view()).toMatchObject(JSON.parse(read('platformer.end.json')));
  }
});

test('a JavaScript exercise gives the same marks', () => {
  const line = `grade ${FOLDER}/moyenne.js ${FOLDER}/copies --lang fr --format json`;
  const args = ['packages/cli/bin/nsi.js', ...line.split(' ')];
  const printed = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
  expect(marksOf(JSON.parse(printed))).toEqual(marksOf(results));
});

test('a results.json gives the same table, and its pages', () => {
  const files = new Map(reportFiles(results));
  expect(JSON.parse(formatReport(results, 'json'))).toEqual(results);
  expect(rowsOf(files.get('notes.csv'))).toEqual(rowsOf(read('notes.csv')));
  for (const { name } of results.copies) expect(files.get('index.html')).toContain(name);
});

test('a results.json that has `notOnlyFunctions` gives the same pages', () => {
  const pages = (report) => [...reportFiles(report)].filter(([name]) => name.endsWith('.html'));
  expect(pages({ ...results, notOnlyFunctions: true })).toEqual(pages(results));
});
