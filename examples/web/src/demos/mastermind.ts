import { Match } from '@nsi/core';
import * as mastermind from '@nsi/mastermind';
import { picture } from '@nsi/mastermind/picture';
import type { Demo } from '../shared/demo';
import { locale } from '../shared/language';

export const demo: Demo = {
  rank: 3,
  colour: '#b4236b',
  pitch: {
    fr: "Percez le code de l'adversaire, indice après indice.",
    en: "Break your opponent's code, clue by clue.",
  },
  cover() {
    const match = new Match(mastermind, { tries: 5 });
    for (const code of ['3516', '1122', '1344', '3526', '3561'])
      match.play(mastermind.parseAction(code));
    return picture(match.view(), { locale });
  },
  seats: ['knuth', 'human'],
  settings: {
    pegs: [{ fr: 'Pions', en: 'Pegs' }, [3, 4, 5]],
    colours: [{ fr: 'Couleurs', en: 'Colours' }, [4, 5, 6, 7, 8]],
    duplicates: [{ fr: 'Doublons', en: 'Duplicates' }, [true, false]],
  },
  sounds: { 'guess-answered': 'tap', 'round-ended': 'good' },
  help: {
    fr: "L'un cache un code, l'autre le cherche, puis on échange les rôles. Une marque noire signale un pion bien placé, une blanche un pion mal placé.",
    en: 'One hides a code, the other seeks it, then the roles swap. A black mark is a peg in the right place, a white one a peg in the wrong place.',
  },
  keys: [['1–9 ⌫', { fr: 'poser, effacer un pion', en: 'place, erase a peg' }]],
};
