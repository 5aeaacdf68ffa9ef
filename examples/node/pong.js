// A paddle bot of your own, in three lines, against the easy one.
import { run } from '@nsi/core';
import * as pong from '@nsi/pong';
import { easy } from '@nsi/pong/bots';

/** @type {import('@nsi/core').Bot<pong.View, pong.Move>} */
const follower =
  ({ player }) =>
  ({ ball, paddles }) =>
    ball.y < paddles[player].y + paddles[player].height / 2 ? 'up' : 'down';

const { state, save } = run(pong, { seed: 1, points: 5 }, { bots: { 1: follower, 2: easy } });

console.log(pong.toText(pong.view(state), 'en')); // => Player 1 wins the game!
console.log(`${Math.round(save.actions.length / pong.TICKS_PER_SECOND)} seconds of play.`);
