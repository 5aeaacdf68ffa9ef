// A save made with any release must end the same way in every later one. Never rewrite these files.
import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { LISTED } from '@nsi/build/games';
import { Match } from '@nsi/core';
import { games } from '@nsi/games/all';
import { describe, expect, test } from 'vitest';

describe.each(LISTED.filter(({ kind }) => kind === 'game'))('$id', ({ id, fixtures: folder }) => {
  const saves = existsSync(folder)
    ? readdirSync(folder).filter((file) => file.endsWith('.save.json'))
    : [];

  test('has a golden save', () => {
    expect(saves).not.toEqual([]);
  });

  test.each(saves)('%s ends as recorded', (file) => {
    const { engine } = games[id];
    const match = Match.load(engine, readFileSync(`${folder}/${file}`, 'utf8'));
    const end = JSON.parse(readFileSync(`${folder}/${file.replace('.save.', '.end.')}`, 'utf8'));
    expect({ view: match.view(), outcome: match.outcome }).toMatchObject(end);

    if (!match.outcome) return;
    const last = match.actions.at(-1);
    match.undo();
    const type = { win: 'game-won', draw: 'game-drawn', loss: 'game-lost' }[end.outcome.result];
    expect(match.play(last).at(-1)).toMatchObject({ type });
  });
});
