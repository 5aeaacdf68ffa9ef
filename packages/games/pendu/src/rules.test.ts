import { refusal } from '@nsi/build/refusal';
import { Match, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import { dictionary, frequency, knowing } from './bots';
import * as pendu from './index';
import { picture } from './picture';

function played(options, actions) {
  const match = new Match(pendu, options);
  const events = [...actions].flatMap((action) => match.play(action));
  return { match, events, view: match.view(), outcome: match.outcome };
}

test.each([{}, { players: 2 }, { language: 'en', errors: 26 }])(
  'keeps the contract: %j',
  (options) => {
    expect(checkEngine(pendu, { options }).finished).toBe(10);
  },
);

test.each([
  ['élève', 'e', 'É_È_E'],
  ['e\u0301te\u0301', 'È', 'É_É'],
  ['garçon', 'c', '___Ç__'],
  ['cœur', 'e', '__E__'],
  ['arc-en-ciel', 'c', '__C-__-C___'],
  ['aujourd’hui', 'u', "_U__U__'_U_"],
])('%s after %s shows %s', (word, letter, mask) => {
  expect(played({ word }, letter).view).toMatchObject({ mask, misses: [] });
});

test('the last error loses, and only then is the word shown', () => {
  expect(played({ word: 'pile', errors: 2 }, 'AP')).toMatchObject({
    outcome: null,
    view: { word: null },
  });
  expect(played({ word: 'pile', errors: 2 }, 'APZ')).toMatchObject({
    outcome: { result: 'loss' },
    view: { word: 'PILE' },
  });
  expect(played({ word: 'été', errors: 1 }, 'TE').outcome.winner).toBe(1);
  expect(played({ players: 2, errors: 1 }, [{ word: 'sphinx' }, 'A']).outcome.winner).toBe(2);
});

test('two words that fit the same clues give the same views, events and pictures', () => {
  const seen = (word) => {
    const { match, events } = played({ players: 2 }, [{ word }, 'A', 'Z', 'E']);
    const views = [null, 1, 2].map((player) => match.view(player));
    return [
      events,
      views,
      match.legalActions,
      views.map((view) => [picture(view), pendu.toText(view)]),
    ];
  };
  expect(seen('table')).toEqual(seen('carpe'));
  expect(seen('table')).not.toEqual(seen('arbre'));
});

test('refuses a letter twice, and a bad word without repeating it', () => {
  expect(() => played({ word: 'pile' }, 'eÉ')).toThrow(refusal('letter-tried'));
  expect(() => played({ word: 'pile' }, ['pi'])).toThrow(refusal('bad-action'));
  expect(() => played({ players: 2 }, [{ word: 'sphinx3' }])).toThrow(/^(?!.*sphinx)/i);
  for (const options of [
    {},
    { word: '' },
    { word: 'a_b' },
    { words: [] },
    { word: 'a', players: 2 },
  ]) {
    expect(() => pendu.init(options)).toThrow(refusal('bad-options'));
  }
});

test("draws as Python's random.seed(42) and random.choice do", () => {
  expect(pendu.init({ seed: 42, words: ['pile', 'file', 'arbre'] }).secret).toBe('ARBRE');
});

test.each(['fr', 'en'])('dictionary finds every word of the list in %s', (language) => {
  const lost = pendu.WORDS[language].filter(
    (word) => !run(pendu, { word, language }, { bots: { 1: dictionary } }).outcome.winner,
  );
  expect(lost).toEqual([]);
});

test('frequency starts with E, and a bot that knows the words does better', () => {
  const letters = (bot) => run(pendu, { word: 'lynx' }, { bots: { 1: bot } }).save.actions;
  expect(letters(frequency)[0]).toBe('E');
  expect(letters(knowing(['lynx', 'loup'])).length).toBeLessThan(6);
});
