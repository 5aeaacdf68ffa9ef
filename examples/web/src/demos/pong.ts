import { run } from '@nsi/core';
import * as pong from '@nsi/pong';
import { easy } from '@nsi/pong/bots';
import { picture } from '@nsi/pong/picture';
import type { Demo } from '../shared/demo';
import { locale } from '../shared/language';

export const demo: Demo = {
  rank: 4,
  colour: '#0b7285',
  pitch: {
    fr: "Deux raquettes et une balle qui ne cesse d'accélérer.",
    en: 'Two paddles and a ball that keeps speeding up.',
  },
  cover() {
    const bots = { 1: easy, 2: easy };
    const { state } = run(pong, { seed: 3, ballSize: 260 }, { bots, maxSteps: 2640 });
    return picture(pong.view(state, null), { locale });
  },
  seats: ['human', 'easy'],
  settings: { points: [{ fr: 'Points pour gagner', en: 'Points to win' }, [3, 5, 11, 21]] },
  sounds: { 'wall-hit': 'thud', 'paddle-hit': 'tap', 'point-scored': 'good' },
};
