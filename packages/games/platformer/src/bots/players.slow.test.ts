import { run } from '@nsi/core';
import { expect, test } from 'vitest';
import * as platformer from '../index';
import { grounded, planner } from './index';

const TEACHER = `
              P
        R    ###H#
     ######     H
                H
  ###H########  H
     H        ####
     H     ##
 @   H  ##
###########  ######`;
const TALL_LADDER = 'P.H..\n##H##\n..H..\n..H..\n##H##\n..H..\n@....\n#####';

const play = (bot, map, options) =>
  run(platformer, { levels: [map], ...options }, { bots: { 1: bot }, maxSteps: 5000 });

test.each(platformer.LEVELS.map((map, index) => [index + 1, map]))(
  'level %i is won with every life, but not without jumping',
  (_number, map) => {
    const { outcome, state } = play(planner, map);
    expect([outcome?.result, state.lives]).toEqual(['win', 3]);
    expect(play(grounded, map).outcome?.result).not.toBe('win');
  },
  60_000,
);

test.each([TEACHER, TALL_LADDER])('a level of another shape is won too (%#)', (map) => {
  expect(play(planner, map).outcome?.result).toBe('win');
});

test('without the robot, the first level needs no jump', () => {
  expect(play(grounded, platformer.LEVELS[0].replace('R', '.')).outcome.result).toBe('win');
});

test('the planner keeps up with a faster robot', () => {
  expect(play(planner, platformer.LEVELS[0], { restTicks: 30 }).outcome.result).toBe('win');
});

test('each built-in level has at least four floors and four ladders', () => {
  for (const map of platformer.LEVELS) {
    expect(map.match(/^.*#.*$/gm).length).toBeGreaterThanOrEqual(4);
    expect(map.match(/#H#/g).length).toBeGreaterThanOrEqual(4);
  }
});
