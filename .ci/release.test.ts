// What users made with release 0.1 opens whole. That release wrote these files: never rewrite them.
import { readFileSync } from 'node:fs';
import { Match } from '@nsi/core';
import { formatReport, reportFiles } from '@nsi/grader';
import * as platformer from '@nsi/platformer';
import { expect, test } from 'vitest';
import { nsi } from '../packages/cli/fixtures/nsi';

const FOLDER = '.ci/fixtures/release-0.1';
const read = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8');
const results = JSON.parse(read('results.json'));

test('a save, and a level played with its moves, end as they did', () => {
  const saved = Match.load(platformer, read('platformer.save.json'));
  const match = new Match(platformer, { levels: [read('level.txt')] });
  for (const action of saved.actions) match.play(action);
  for (const each of [saved, match]) {
    expect(each.view()).toMatchObject(JSON.parse(read('platformer.end.json')));
  }
});

test('a JavaScript exercise gives the same results', async () => {
  const line = `grade ${FOLDER}/moyenne.js ${FOLDER}/copies --lang fr --format json`;
  expect(JSON.parse((await nsi(line)).stdout)).toEqual(results);
});

test('a results.json gives the same table, and its pages', () => {
  const files = new Map(reportFiles(results));
  expect(JSON.parse(formatReport(results, 'json'))).toEqual(results);
  expect(files.get('notes.csv')).toBe(read('notes.csv'));
  expect(files.get('index.html')).toContain('fausse');
});
