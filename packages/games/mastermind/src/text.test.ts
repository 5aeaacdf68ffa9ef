import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import * as mastermind from './index';

const play = (match, typed) => match.play(mastermind.parseAction(typed));

test('draws the board, with the secret for the coder alone', () => {
  const match = new Match(mastermind, {});
  for (const typed of ['1234', '1122']) play(match, typed);
  expect(match.toText().split('\n')).toEqual([
    'Manche 1 sur 2 : le joueur 1 code, le joueur 2 décode',
    'Joueur 1 : 0   Joueur 2 : 0',
    'Secret      │ ?  ?  ?  ? │',
    'Essai 1/10  │ 1  1  2  2 │ ● ○ · ·',
    '● bien placé   ○ mal placé',
  ]);
  expect(mastermind.toText(match.view(1), 'en')).toContain('Secret      │ 1  2  3  4 │');
});

test('narrates a round', () => {
  const match = new Match(mastermind, { tries: 1, rounds: 1 });
  const events = ['1234', '1243'].flatMap((typed) => play(match, typed));
  expect(events.map((event) => mastermind.narrate(event))).toEqual([
    'Le joueur 1 a choisi son secret.',
    'Le joueur 2 propose 1 2 4 3 : 2 bien placés, 2 mal placés.',
    "Plus d'essai : le secret était 1 2 3 4. Le joueur 1 marque 1 point.",
    'Le joueur 1 remporte le match, 1 à 0 !',
  ]);
});
