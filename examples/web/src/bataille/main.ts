import * as bataille from '@nsi/bataille';
import { formatCard } from '@nsi/cards';
import { GameError } from '@nsi/core';
import { button, enable } from '../shared/button';
import { redraw } from '../shared/dom';
import { onKeys, SPACE } from '../shared/keyboard';
import { locale, t } from '../shared/language';
import { createLoop } from '../shared/loop';
import { menu, numbers } from '../shared/menu';
import type { Help } from '../shared/page';
import { stage } from '../shared/stage';
import { playTurns } from '../shared/turn-based';
import { drawTable } from './table';

const TRICKS_PER_SECOND = 1.5;
/** What one click on "To the end" plays at most: large piles may go on for longer. */
const LONGEST_SKIP = 50_000;

const PICK_UPS: Record<bataille.PickUp, { fr: string; en: string }> = {
  'winner-first': { fr: "Carte du gagnant d'abord", en: 'Winner first' },
  'loser-first': { fr: "Carte du perdant d'abord", en: 'Loser first' },
  table: { fr: "Votre carte d'abord", en: 'Yours first' },
  'by-pile': { fr: 'Tas par tas', en: 'Pile by pile' },
  'last-first': { fr: "Dernière paire d'abord", en: 'Last pair first' },
  random: { fr: 'Au hasard', en: 'At random' },
};
const TIES = { bataille: 'Bataille', discard: { fr: 'Défausse', en: 'Discard' } };
/** By winner. */
const OUT_OF_CARDS = {
  1: {
    fr: "Égalité : l'ordinateur n'a plus assez de cartes pour continuer.",
    en: 'A tie, and the computer has too few cards to go on.',
  },
  2: {
    fr: "Égalité : vous n'avez plus assez de cartes pour continuer.",
    en: 'A tie, and you have too few cards to go on.',
  },
};

const playButton = button(
  'step',
  { fr: 'Jouer un tour', en: 'Play a trick' },
  playTrick,
  'primary',
);
const autoButton = button('play', { fr: 'Automatique', en: 'Autoplay' }, toggleAuto, 'minor');
const endButton = button('end', { fr: "Jusqu'à la fin", en: 'To the end' }, skipToEnd, 'minor');
const auto = createLoop(() => TRICKS_PER_SECOND, playTrick);

/** An address or a save may ask for more players than this table draws. */
function init(options: Parameters<typeof bataille.init>[0]): bataille.State {
  const state = bataille.init(options);
  if (bataille.players(state) === 2) return state;
  const text = { fr: 'Sur cette page, on joue à deux.', en: 'This page seats two players.' };
  throw new GameError('bad-options', text, { option: 'players' });
}

const game = playTurns(
  { ...bataille, init },
  {
    menus: [
      menu('pickUp', { fr: 'Ramassage', en: 'Picking up' }, PICK_UPS),
      menu('deck', { fr: 'Cartes', en: 'Cards' }, numbers(32, 52)),
      menu('ties', { fr: 'Égalité', en: 'A tie' }, TIES),
      menu('faceDown', { fr: 'Cartes cachées', en: 'Cards face down' }, numbers(0, 1, 2, 3), '1'),
    ],
    overrides: { piles: ['deck'] },
    spell: {
      piles: (piles) =>
        Object.values(piles)
          .map((pile) => pile.map((card) => formatCard(card, 'bataille')).join())
          .join('/'),
    },
    sounds: { 'cards-shown': 'tap', 'bataille-declared': 'alarm' },
    told: ['trick-started', 'bataille-declared', 'cards-discarded', 'trick-won'],
    draw,
    prompt,
    help,
  },
);

function draw(events: readonly bataille.Event[]): void {
  const { outcome } = game.match;
  const winner = events.find((event) => event.type === 'trick-won')?.player;
  redraw(stage, drawTable(game.match.view(), winner));
  if (outcome || events.length === 0) auto.stop();
  autoButton.ariaPressed = String(auto.isRunning);
  playButton.hidden = outcome !== null;
  for (const control of [autoButton, endButton]) enable(control, !outcome);
}

function prompt(): string {
  const { counts, outcome, tricks, lastTrick } = game.match.view();
  if (!outcome) {
    const [yours, theirs] = [counts[1], counts[2]];
    return t({ fr: `Cartes : ${yours} contre ${theirs}.`, en: `Cards: ${yours} to ${theirs}.` });
  }
  const length = t({ fr: `Tours joués : ${tricks}.`, en: `Tricks played: ${tricks}.` });
  const { winner, reason } = outcome;
  const last: bataille.Event = winner
    ? { type: 'game-won', player: winner }
    : { type: 'game-drawn', reason };
  const cards = lastTrick.at(-1);
  const endsInTie = cards !== undefined && cards?.[1]?.rank === cards?.[2]?.rank;
  const cause = winner && endsInTie ? t(OUT_OF_CARDS[winner === 1 ? 1 : 2]) : '';
  return `${cause} ${bataille.narrate(last, locale)} ${length}`;
}

function playTrick(): void {
  game.play(null);
}

function toggleAuto(): void {
  if (auto.isRunning || game.match.outcome) auto.stop();
  else auto.start();
  autoButton.ariaPressed = String(auto.isRunning);
}

function skipToEnd(): void {
  for (let trick = 0; trick < LONGEST_SKIP && !game.match.outcome; trick++) game.match.play(null);
  game.refresh();
}

function help(): Help {
  return {
    help: {
      fr: "La plus forte carte prend les deux. À égalité, c'est la bataille : une carte cachée, puis une visible. Ramassez « tas par tas » : sept parties sur dix sont alors infinies, et le moteur le prouve.",
      en: 'The higher card takes both. A tie is a bataille: one card face down, then one face up. Pick up "pile by pile": seven games in ten are then endless, and the engine proves it.',
    },
    keys: [
      [SPACE, { fr: 'jouer un tour', en: 'play a trick' }],
      ['A', { fr: 'jeu automatique', en: 'autoplay' }],
    ],
  };
}

onKeys({ ' ': playTrick, a: toggleAuto });
stage.addEventListener('click', playTrick);

game.open(playButton, autoButton, endButton);
